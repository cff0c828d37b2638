#include "core/systems/navmesh/space.h"

#include "core/level/game_profile.h"

namespace nodescope::navmesh {
namespace {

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

}  // namespace

Space::Space(const Level& level, std::span<const PlacedModel> models, const GameProfile* profile)
    : level_(level), models_(models.begin(), models.end()), passable_(level.entities.size()) {
  for (PlacedModel& placed : models_) {
    const Entity& entity = level.entity(placed.entity);
    // Counter-Strike drops the classes of other mods.
    if (profile != nullptr && placed.model != 0 && profile->brushClass(entity.className()) == nullptr)
      placed.solidity = Solidity::None;
    passable_[placed.entity.index()] =
        placed.model != 0 && placed.solidity != Solidity::None && isPassableEntity(entity, level.source != nullptr);
  }
  tracer_ = makeTracer(level, models_, passable_);
}

float Space::heightOf(Stance stance) const {
  if (!level_.source) return stance == Stance::Standing ? kHeight : kHalfHeight;
  return stance == Stance::Standing ? 62 : 45;
}

Sweep Space::move(Vec3 from, Vec3 to, Stance stance) const {
  const Bounds box{{-kHalfWidth, -kHalfWidth, 0}, {kHalfWidth, kHalfWidth, heightOf(stance)}};
  return tracer_->move(box, from, to);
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
