#include "core/agents/routes/local_move.h"

#include <algorithm>

namespace nodescope {
namespace {

/// All that a walk's box can touch, at any height. It follows its rounded heading, and its last step may go back.
Bounds corridorOf(const Course& course, const Bounds& box) {
  constexpr float kSlack = 4;
  const Vec3 end = course.start + Vec3{moveAlong(course.heading, planDistance(course.start, course.target)), 0};
  Bounds corridor = Bounds{glm::min(course.start, end) + box.low, glm::max(course.start, end) + box.high}.grown(kSlack);
  corridor.low.z = std::numeric_limits<float>::lowest();
  corridor.high.z = std::numeric_limits<float>::max();
  return corridor;
}

}  // namespace

Scout::Scout(const CollisionWorld& world, const Species& species, HeadingRule heading)
    : world_(world), box_(species.box()), filter_(species.filter()), motion_(species.motion()), heading_(heading) {}

LocalMove Scout::tryMove(Vec3 from, Vec3 to, HeightTest height) const {
  constexpr float kDrop = 256;
  if (motion_ == Motion::Flies || motion_ == Motion::Swims) return tryFlight(from, to);
  Course course{from, to, headingOf(to - from, heading_), false, filter_, Arrival::InHeight};
  // Most of a step's time would go into passing over entities that are nowhere near.
  const CollisionWorld near = world_.around(corridorOf(course, box_));
  const Drop drop = near.drop(box_, from, from.z, from.z - kDrop, filter_);
  if (!drop.allSolid && drop.fraction < 1) course.start.z = drop.endHeight;
  const Walk walk = takeWalk(near, course, box_);
  if (walk.stoppedOnTheWay()) return {MoveOutcome::Blocked, static_cast<float>(walk.steps - 1) * kStride, walk.last};
  return {walk.arrived || height == HeightTest::Skipped ? MoveOutcome::Clear : MoveOutcome::WrongHeight, 0, walk.last};
}

LocalMove Scout::tryFlight(Vec3 from, Vec3 to) const {
  constexpr float kLift = 32;
  if (motion_ == Motion::Swims && world_.contentsAt(to) != Contents::Water)
    return {MoveOutcome::Blocked, 0, {StepOutcome::LeavesWater, to}};
  const Sweep sweep = world_.sweep(boxOf(Hull::Fly), raised(from, kLift), raised(to, kLift), SweepFilter::Monster);
  if (sweep.clear()) return {MoveOutcome::Clear, 0, {StepOutcome::Moved, to}};
  const Vec3 end = raised(sweep.end, -kLift);
  return {MoveOutcome::Blocked, glm::distance(from, end), {StepOutcome::Blocked, end, sweep.entity}};
}

std::optional<Vec3> Scout::findApex(Vec3 from, Vec3 to, float blockedAt, HeightTest height) const {
  constexpr int kRounds = 8;
  const float width = std::clamp(box_.size().x, 24.0F, 48.0F);
  const Vec3 forward = from == to ? Vec3{0, 0, 1} : glm::normalize(to - from);
  const Vec3 right{forward.y, -forward.x, 0};
  const Vec3 up{0, 0, box_.size().z};
  const bool leavesTheFloor = motion_ == Motion::Flies || motion_ == Motion::Swims;
  for (int round = 0; round < kRounds; ++round) {
    const auto spread = static_cast<float>(3 + 2 * round);
    const Vec3 beyond = from + forward * (blockedAt + width);
    const Vec3 before = from + forward * blockedAt;
    const std::array candidates{beyond + right * width * spread, beyond - right * width * spread, before + up * spread,
                                before - up * spread};
    for (const Vec3 apex : std::span(candidates).first(leavesTheFloor ? 4 : 2)) {
      if (tryMove(from, apex, height).clear() && tryMove(apex, to, height).clear()) return apex;
    }
  }
  return std::nullopt;
}

}  // namespace nodescope
