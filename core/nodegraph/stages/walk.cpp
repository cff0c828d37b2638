#include "core/nodegraph/stages/walk.h"

#include <cmath>
#include <numbers>

namespace nodescope {
namespace {

glm::dvec2 directionOf(float heading) {
  const double radians = static_cast<float>(heading * std::numbers::pi * 2 / 360);
  return {std::cos(radians), std::sin(radians)};
}

SweepFilter filterOf(const WalkRules& rules) {
  return rules.monsterClips ? SweepFilter::WorldBrushes : SweepFilter::Walls;
}

FloorCheck floorCheckOf(const WalkRules& rules) {
  return rules.floorCheck ? FloorCheck::Made : FloorCheck::Skipped;
}

}  // namespace

float headingOf(Vec3 direction, HeadingRule rule) {
  if (direction.x == 0 && direction.y == 0) return 0;
  double degrees = std::atan2(double{direction.y}, double{direction.x}) * 180 / std::numbers::pi;
  if (rule == HeadingRule::TowardsZero) degrees = std::trunc(degrees);
  if (rule == HeadingRule::RoundedDown) degrees = std::floor(degrees);
  return static_cast<float>(degrees < 0 ? degrees + 360 : degrees + 0.0);
}

Vec2 moveAlong(float heading, float length) {
  return directionOf(heading) * double{length};
}

Course courseBetween(const PlacedNode& from, const PlacedNode& to, const GameProfile& profile) {
  const WalkRules& rules = profile.walk;
  const bool dropped = rules.start == WalkStart::Dropped;
  const float shift = dropped || from.kind == NodeKind::Land ? profile.walkLift - profile.nodeLift : 0;
  return {.start = raised(from.position, shift),
          .target = dropped ? to.position : raised(to.position, shift),
          .heading = headingOf(to.position - from.position, profile.heading),
          .swims = from.kind == NodeKind::Water,
          .filter = filterOf(rules),
          .floorCheck = floorCheckOf(rules),
          .startFall = dropped ? kLongestStartFall : 0,
          .longestFall = rules.longestFall};
}

Walker::Walker(const CollisionWorld& world, const Course& course, const Bounds& box, LocalWorlds* cache)
    : world_(world), course_(course), box_(box), cache_(cache), direction_(directionOf(course.heading)) {
  const auto landing = course.startFall > 0 ? landingBelow(world, box, course.start, course.startFall) : std::nullopt;
  strides_.start = strides_.last.origin = landing.value_or(course.start);
}

void Walker::advance(Walk& walk, float length, int untilStep, std::vector<Step>* footsteps) const {
  const Vec2 move(direction_ * double{length});
  while (walk.steps < untilStep && !walk.stoppedOnTheWay()) {
    const Vec3 origin = walk.last.origin;
    const Steps taken = course_.swims ? Steps{swimStep(world_, box_, origin, move), 1}
                        : cache_ != nullptr
                            ? cache_->walk(box_, origin, move, untilStep - walk.steps)
                            : Steps{walkStep(world_, box_, origin, move, course_.filter, course_.floorCheck), 1};
    walk.last = taken.last;
    walk.steps += taken.count;
    if (walk.last.outcome == StepOutcome::Drop && course_.longestFall > 0) {
      if (const auto landing = landingBelow(world_, box_, walk.last.origin, course_.longestFall))
        walk.last = {StepOutcome::Moved, *landing};
    }
    if (footsteps != nullptr) footsteps->push_back(walk.last);
  }
}

Walk Walker::walkTo(Vec3 target, std::vector<Step>* footsteps) {
  const float distance = glm::length(Vec2(target - course_.start));
  const auto covered = [](int steps) { return static_cast<float>(steps) * kStride; };
  int strides = strides_.steps;
  while (covered(strides) + kStride < distance - 1) ++strides;
  advance(strides_, kStride, strides, footsteps);

  Walk walk = strides_;
  while (covered(walk.steps) < distance && !walk.stoppedOnTheWay())
    advance(walk, distance - covered(walk.steps) - 1, walk.steps + 1, footsteps);
  const Vec3 gap = walk.last.origin - target;
  walk.arrived = !walk.stoppedOnTheWay() &&
                 (course_.arrival == Arrival::InSpace ? glm::length(gap) : std::abs(gap.z)) <= kArrivalDistance;
  return walk;
}

Walk takeWalk(const CollisionWorld& world, const Course& course, const Bounds& box, std::vector<Step>* footsteps) {
  return Walker(world, course, box).walkTo(course.target, footsteps);
}

Sweep testFlight(const CollisionWorld& world, const PlacedNode& from, const PlacedNode& to,
                 const GameProfile& profile) {
  return world.sweep(boxOf(Hull::Fly), raised(from.position, profile.flyLift), raised(to.position, profile.flyLift),
                     SweepFilter::Sight);
}

std::array<bool, 2> fliesEachWay(const CollisionWorld& world, const PlacedNode& a, const PlacedNode& b,
                                 const GameProfile& profile) {
  return world.isClearEachWay(boxOf(Hull::Fly), raised(a.position, profile.flyLift),
                              raised(b.position, profile.flyLift), SweepFilter::Sight);
}

HullBits testWalkers(const CollisionWorld& world, const Course& course) {
  HullBits bits = 0;
  for (const Hull hull : kWalkingHulls) {
    if (!takeWalk(world, course, boxOf(hull)).arrived) break;
    bits |= bitOf(hull);
  }
  return bits;
}

HullBits testHulls(const CollisionWorld& world, const PlacedNode& from, const PlacedNode& to,
                   const GameProfile& profile) {
  const HullBits flyer = testFlight(world, from, to, profile).clear() ? bitOf(Hull::Fly) : 0;
  return flyer | testWalkers(world, courseBetween(from, to, profile));
}

LocalWorlds makeWalkCache(const CollisionWorld& world, const GameProfile& profile) {
  return {world, std::array{boxOf(Hull::Small), boxOf(Hull::Human), boxOf(Hull::Large)}, filterOf(profile.walk),
          floorCheckOf(profile.walk)};
}

}  // namespace nodescope
