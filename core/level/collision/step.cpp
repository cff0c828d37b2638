#include "core/level/collision/step.h"

#include <algorithm>
#include <optional>

namespace nodescope {
namespace {

Bounds aStepAround(const Bounds& flat) {
  return {raised(flat.low, -kStepHeight), raised(flat.high, kStepHeight)};
}

inline bool standsOnSolid(const CollisionWorld& world, const Bounds& box, Vec3 origin) {
  const float west = box.low.x + origin.x;
  const float east = box.high.x + origin.x;
  const float south = box.low.y + origin.y;
  const float north = box.high.y + origin.y;
  const float under = box.low.z + origin.z - 1;
  return world.isSolidAt({west, south, under}) && world.isSolidAt({east, north, under}) &&
         world.isSolidAt({west, north, under}) && world.isSolidAt({east, south, under});
}

/// The first point of the box's bottom that lacks a floor, for a box that does not stand on solid.
std::optional<Vec3> findUnsupported(const CollisionWorld& world, const Bounds& box, SweepFilter filter) {
  const float bottom = box.low.z;
  const std::array<Vec2, 4> corners{
      {{box.low.x, box.low.y}, {box.low.x, box.high.y}, {box.high.x, box.low.y}, {box.high.x, box.high.y}}};
  const float top = bottom + kStepHeight;
  const auto probe = [&](Vec2 at) { return world.drop(kPointBox, at, top, top - 2 * kStepHeight, filter); };
  const Vec2 middle = box.centre();
  const Drop centre = probe(middle);
  if (centre.fraction == 1) return Vec3{middle, bottom};
  // On most slopes, one look at the whole footprint spares the four sweeps.
  const float lowest = std::max(bottom, centre.endHeight) - kStepHeight + 1;
  if (filter == SweepFilter::Sight &&
      world.stopsAllLines(aStepAround({box.low, {box.high.x, box.high.y, bottom}}), top, lowest))
    return std::nullopt;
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
  if (check == FloorCheck::Skipped || standsOnSolid(world, box, landed)) return {StepOutcome::Moved, landed};
  const SweepFilter floor = filter == SweepFilter::ClippedMonster ? SweepFilter::ClippedFloor : SweepFilter::Sight;
  if (const auto hanging = findUnsupported(world, box.moved(landed), floor))
    return {StepOutcome::NoFloor, landed, {}, *hanging};
  return {StepOutcome::Moved, landed};
}

bool stepsAlike(const CollisionWorld& world, const Bounds& box, const Bounds& spots, SweepFilter filter,
                FloorCheck check) {
  if (!world.isLevelFor(box, aStepAround(spots), filter)) return false;
  if (check == FloorCheck::Skipped) return true;
  const Bounds bottoms{spots.low + box.low, spots.high + Vec3{box.high.x, box.high.y, box.low.z}};
  if (world.isSolidIn(bottoms.moved({0, 0, -1}))) return true;
  // A line may end a tenth of its length short, so the centre's and a corner's are then under 18 apart.
  const float bottom = bottoms.low.z;
  return world.stopsAllLines(aStepAround(bottoms), bottom + 1, bottom - 1) ||
         world.stopsAllLines(aStepAround(bottoms), bottom + 1, bottom - 12);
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
