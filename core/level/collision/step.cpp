#include "core/level/collision/step.h"

#include <algorithm>
#include <optional>

namespace nodescope {
namespace {

/// The first point of the box's bottom that lacks a floor.
std::optional<Vec3> findUnsupported(const CollisionWorld& world, const Bounds& box, SweepFilter filter) {
  const float bottom = box.low.z;
  const std::array<Vec2, 4> corners{
      {{box.low.x, box.low.y}, {box.low.x, box.high.y}, {box.high.x, box.low.y}, {box.high.x, box.high.y}}};
  if (std::ranges::all_of(corners, [&](Vec2 at) { return world.isSolidAt({at, bottom - 1}); })) {
    return std::nullopt;
  }
  const float top = bottom + kStepHeight;
  const auto probe = [&](Vec2 at) { return world.drop(kPointBox, at, top, top - 2 * kStepHeight, filter); };
  const Vec2 middle = box.centre();
  const Drop centre = probe(middle);
  if (centre.fraction == 1) return Vec3{middle, bottom};
  for (const Vec2 at : corners) {
    const Drop corner = probe(at);
    if (corner.fraction == 1 || centre.endHeight - corner.endHeight > kStepHeight) return Vec3{at, bottom};
  }
  return std::nullopt;
}

}  // namespace

Step walkStep(const CollisionWorld& world, const Bounds& box, Vec3 origin, Vec2 move, SweepFilter filter,
              FloorCheck check) {
  const Vec3 spot = origin + Vec3{move, 0};
  const float above = spot.z + kStepHeight;
  const float below = above - 2 * kStepHeight;
  Drop down = world.drop(box, spot, above, below, filter);
  if (down.allSolid) return {StepOutcome::Blocked, spot, down.entity};
  if (down.startSolid) {
    down = world.drop(box, spot, above - kStepHeight, below, filter);
    if (down.startSolid || down.allSolid) return {StepOutcome::Blocked, spot, down.entity};
  }
  if (down.fraction == 1) return {StepOutcome::Drop, spot};
  const Vec3 landed{spot.x, spot.y, down.endHeight};
  if (check == FloorCheck::Skipped) return {StepOutcome::Moved, landed};
  const SweepFilter floor = filter == SweepFilter::ClippedMonster ? SweepFilter::ClippedFloor : SweepFilter::Sight;
  if (const auto hanging = findUnsupported(world, box.moved(landed), floor))
    return {StepOutcome::NoFloor, landed, {}, *hanging};
  return {StepOutcome::Moved, landed};
}

std::optional<Vec3> landingBelow(const CollisionWorld& world, const Bounds& box, Vec3 origin, float height) {
  const Drop fall = world.drop(box, origin, origin.z, origin.z - height, SweepFilter::Sight);
  return fall.fraction < 1 ? std::optional(Vec3{origin.x, origin.y, fall.endHeight}) : std::nullopt;
}

Step swimStep(const CollisionWorld& world, const Bounds& box, Vec3 origin, Vec2 move) {
  const Vec3 spot = origin + Vec3{move, 0};
  const Sweep sweep = world.sweep(box, origin, spot, SweepFilter::Sight);
  if (sweep.fraction != 1) return {StepOutcome::Blocked, spot, sweep.entity};
  return {world.contentsAt(spot) == Contents::Empty ? StepOutcome::LeavesWater : StepOutcome::Moved, spot};
}

}  // namespace nodescope
