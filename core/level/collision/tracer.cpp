#include "core/level/collision/tracer.h"

#include <utility>

#include "core/level/collision/box_sieve.h"
#include "core/level/collision/brush_world.h"
#include "core/level/collision/columns.h"
#include "core/level/collision/walls.h"

namespace nodescope {
namespace {

class GoldSrcTracer final : public Tracer {
 public:
  GoldSrcTracer(const Level& level, std::span<const PlacedModel> fixed, std::span<const PlacedModel> passables)
      : fixed_(level, fixed) {
    std::vector<Bounds> reaches;
    for (const PlacedModel& placed : passables) {
      passables_.emplace_back(level, std::span(&placed, 1));
      reaches.push_back(placed.reach);
    }
    passableReaches_ = BoxSieve(reaches);
    walls_.add(fixed_.world());
    for (const CollisionWorld::Body& body : fixed_.solids()) {
      if (body.blocks(SweepFilter::Sight)) walls_.add(body);
    }
    for (const CollisionWorld& passable : passables_) walls_.add(passable.world());
  }

  Sweep line(Vec3 from, Vec3 to, EntityId ignored) const override {
    const CollisionWorld* column = columns_.holding(from, to);
    return withPassables(column != nullptr ? column->plumb(from, to) : fixed_.sight(from, to), from, ignored);
  }
  Sweep glance(Vec3 from, Vec3 to) const override {
    if (Vec2(from) == Vec2(to)) return line(from, to, {});
    const Sweep result = fixed_.glance(from, to);
    return result.blocked() ? result : withPassables(result, from, {});
  }
  const Walls& walls() const override { return walls_; }
  Sweep lineThroughPassables(Vec3 from, Vec3 to) const override { return fixed_.sight(from, to); }
  Sweep move(const Bounds& box, Vec3 from, Vec3 to) const override {
    return fixed_.sweep(box, from, to, SweepFilter::Sight);
  }
  bool isWater(Vec3 point) const override {
    const Contents found = fixed_.contentsAt(point);
    return found == Contents::Water || found == Contents::Slime;
  }

 private:
  Sweep withPassables(Sweep result, Vec3 from, EntityId ignored) const {
    if (passables_.empty() || result.allSolid) return result;
    passableReaches_.touching(Bounds::between(from, result.end).grown(1), [&](std::size_t index) {
      const CollisionWorld& passable = passables_[index];
      if (passable.world().placed.entity == ignored) return;
      const Sweep hit = passable.sight(from, result.end);
      if (hit.clear()) return;
      const Sweep before = std::exchange(result, hit);
      result.fraction *= before.fraction;
      result.startSolid |= before.startSolid;
    });
    return result;
  }

  CollisionWorld fixed_;
  Columns columns_{fixed_};
  std::vector<CollisionWorld> passables_;  ///< One each, so that a line can ignore any of them.
  BoxSieve passableReaches_;
  Walls walls_;
};

class SourceTracer final : public Tracer {
 public:
  SourceTracer(const Level& level, std::span<const PlacedModel> fixed, std::span<const PlacedModel> all)
      : fixed_(level, fixed), all_(level, all) {}

  Sweep line(Vec3 from, Vec3 to, EntityId ignored) const override {
    return (ignored ? fixed_ : all_).line(from, to, kLineMask);
  }
  Sweep glance(Vec3 from, Vec3 to) const override { return line(from, to, {}); }
  const Walls& walls() const override { return noWalls_; }
  Sweep lineThroughPassables(Vec3 from, Vec3 to) const override { return fixed_.line(from, to, kLineMask); }
  Sweep move(const Bounds& box, Vec3 from, Vec3 to) const override {
    return fixed_.sweep(from, to, box, kLineMask | contents::kPlayerClip);
  }
  bool isWater(Vec3 point) const override {
    return !fixed_.fits(point, kPointBox, contents::kWater | contents::kSlime | contents::kMoveable);
  }

 private:
  static constexpr ContentsMask kLineMask =
      contents::kSolid | contents::kWindow | contents::kGrate | contents::kMoveable;

  BrushWorld fixed_;
  BrushWorld all_;
  Walls noWalls_;
};

}  // namespace

std::unique_ptr<const Tracer> makeTracer(const Level& level, std::span<const PlacedModel> models,
                                         const std::vector<bool>& passable) {
  std::vector<PlacedModel> fixed;
  std::vector<PlacedModel> passables;
  for (const PlacedModel& placed : models) (passable[placed.entity.index()] ? passables : fixed).push_back(placed);
  if (level.source) return std::make_unique<SourceTracer>(level, fixed, models);
  return std::make_unique<GoldSrcTracer>(level, fixed, passables);
}

}  // namespace nodescope
