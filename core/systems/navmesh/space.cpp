#include "core/systems/navmesh/space.h"

#include <utility>

#include "core/level/game_profile.h"

namespace nodescope::navmesh {
namespace {

constexpr ContentsMask kLineMask = contents::kSolid | contents::kWindow | contents::kGrate | contents::kMoveable;
constexpr int kProbeCount = 10;
constexpr float kProbeDepth = 9999.9F;

float probeStart(int probe) {
  return 1 + 10 * static_cast<float>(probe);
}

bool isPassableEntity(const Entity& entity, bool source) {
  constexpr int kOnlyTriggerBreaks = 1;
  const std::string_view name = entity.className();
  if (name == "func_door" || name == "func_door_rotating") return true;
  if (source && name == "func_breakable_surf") return true;
  return name == "func_breakable" && !entity.hasFlag(kOnlyTriggerBreaks) && (!source || entity.integer("health") > 0);
}

Sweep asSweep(const BrushHit& hit) {
  return {hit.fraction, hit.startSolid, hit.startSolid, hit.end, hit.normal, hit.entity};
}

}  // namespace

Space::Space(const Level& level, std::span<const PlacedModel> models, const GameProfile* profile)
    : level_(level), models_(models.begin(), models.end()), passable_(level.entities.size()) {
  std::vector<PlacedModel> fixed;
  for (PlacedModel& placed : models_) {
    const Entity& entity = level.entity(placed.entity);
    // Counter-Strike drops the classes of other mods.
    if (profile != nullptr && placed.model != 0 && profile->brushClass(entity.className()) == nullptr)
      placed.solidity = Solidity::None;
    const bool passable =
        placed.model != 0 && placed.solidity != Solidity::None && isPassableEntity(entity, level.source != nullptr);
    passable_[placed.entity.index()] = passable;
    if (!passable) {
      fixed.push_back(placed);
    } else if (!level.source) {
      passables_.emplace_back(level, std::span(&placed, 1));
    }
  }
  if (level.source) {
    fixedBrushes_.emplace(level, fixed);
    allBrushes_.emplace(level, models_);
  } else {
    fixed_.emplace(level, fixed);
  }
}

Sweep Space::lineThroughPassables(Vec3 from, Vec3 to) const {
  return fixed_ ? fixed_->sight(from, to) : asSweep(fixedBrushes_->line(from, to, kLineMask));
}

Sweep Space::line(Vec3 from, Vec3 to, EntityId ignored) const {
  if (!fixed_) return asSweep((ignored ? fixedBrushes_ : allBrushes_)->line(from, to, kLineMask));
  Sweep result = fixed_->sight(from, to);
  if (passables_.empty() || result.allSolid) return result;
  const Bounds covered = Bounds::between(from, result.end).grown(1);
  for (const CollisionWorld& passable : passables_) {
    const PlacedModel& placed = passable.world().placed;
    if (placed.entity == ignored || !placed.reach.touches(covered)) continue;
    const Sweep hit = passable.sight(from, result.end);
    if (hit.clear()) continue;
    const Sweep before = std::exchange(result, hit);
    result.fraction *= before.fraction;
    result.startSolid |= before.startSolid;
  }
  return result;
}

float Space::heightOf(Stance stance) const {
  if (fixed_) return stance == Stance::Standing ? kHeight : kHalfHeight;
  return stance == Stance::Standing ? 62 : 45;
}

Sweep Space::move(Vec3 from, Vec3 to, Stance stance) const {
  const Bounds box{{-kHalfWidth, -kHalfWidth, 0}, {kHalfWidth, kHalfWidth, heightOf(stance)}};
  return fixed_ ? fixed_->sweep(box, from, to, SweepFilter::Sight)
                : asSweep(fixedBrushes_->sweep(from, to, box, kLineMask | contents::kPlayerClip));
}

bool Space::isWater(Vec3 point) const {
  if (!fixed_) return !fixedBrushes_->fits(point, kPointBox, contents::kWater | contents::kSlime | contents::kMoveable);
  const Contents found = fixed_->contentsAt(point);
  return found == Contents::Water || found == Contents::Slime;
}

std::optional<Floor> Space::ground(Vec3 point) const {
  std::optional<Floor> found;
  EntityId ignored;
  for (int probe = 0; probe < kProbeCount; ++probe) {
    const Sweep hit = line(raised(point, probeStart(probe)), raised(point, -kProbeDepth), ignored);
    if (isPassable(hit.entity) && hit.fraction < 1) {
      ignored = hit.entity;
      continue;
    }
    if (hit.startSolid || hit.fraction == 1 || (found && hit.end.z <= found->point.z)) continue;
    if (found && hit.end.z - found->point.z >= kHalfHeight) break;
    found = Floor{hit.end, hit.normal};
  }
  return found;
}

std::optional<Floor> Space::roughGround(Vec3 point) const {
  // If the highest trace passes the start of the lowest, all of them find the same floor.
  const Sweep hit = line(raised(point, probeStart(kProbeCount - 1)), raised(point, -kProbeDepth));
  if (hit.startSolid || hit.fraction == 1 || isPassable(hit.entity) || hit.end.z > point.z + 1) return ground(point);
  return Floor{hit.end, hit.normal};
}

bool Space::escapes(Vec3 feet) const {
  // The compiler works out visibility only for sealed maps, and a Source map has no outside to tell.
  if (level_.visibility || level_.source) return false;
  const Bounds outside = level_.models.front().bounds.grown(2 * kHeight);
  return move(feet, {Vec2(feet), outside.high.z}, Stance::Crouching).clear() ||
         move(feet, {Vec2(feet), outside.low.z}, Stance::Crouching).clear();
}

}  // namespace nodescope::navmesh
