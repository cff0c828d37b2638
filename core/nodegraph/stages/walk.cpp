#include "core/nodegraph/stages/walk.h"

#include <cmath>
#include <numbers>

namespace nodescope {
namespace {

glm::dvec2 directionOf(float heading) {
  const double radians = static_cast<float>(heading * std::numbers::pi * 2 / 360);
  return {std::cos(radians), std::sin(radians)};
}

Walk walkAlong(const CollisionWorld& world, const Course& course, const Bounds& box, std::vector<Step>* footsteps,
               LocalWorlds* cache) {
  const glm::dvec2 direction = directionOf(course.heading);
  const float distance = glm::length(Vec2(course.target - course.start));

  const Vec3 start = course.startFall > 0
                         ? landingBelow(world, box, course.start, course.startFall).value_or(course.start)
                         : course.start;
  Walk walk{start, {StepOutcome::Moved, start}};
  for (float covered = 0; covered < distance; covered += kStride) {
    const float length = covered + kStride >= distance - 1 ? distance - covered - 1 : kStride;
    const Vec2 move(direction * double{length});
    const Vec3 origin = walk.last.origin;
    walk.last = course.swims       ? swimStep(world, box, origin, move)
                : cache != nullptr ? cache->step(box, origin, move, course.filter, course.floorCheck)
                                   : walkStep(world, box, origin, move, course.filter, course.floorCheck);
    if (walk.last.outcome == StepOutcome::Drop && course.longestFall > 0) {
      if (const auto landing = landingBelow(world, box, walk.last.origin, course.longestFall))
        walk.last = {StepOutcome::Moved, *landing};
    }
    ++walk.steps;
    if (footsteps != nullptr) footsteps->push_back(walk.last);
    if (walk.stoppedOnTheWay()) return walk;
  }
  const Vec3 gap = walk.last.origin - course.target;
  walk.arrived = (course.arrival == Arrival::InSpace ? glm::length(gap) : std::abs(gap.z)) <= kArrivalDistance;
  return walk;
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
          .filter = rules.monsterClips ? SweepFilter::WorldBrushes : SweepFilter::Walls,
          .floorCheck = rules.floorCheck ? FloorCheck::Made : FloorCheck::Skipped,
          .startFall = dropped ? kLongestStartFall : 0,
          .longestFall = rules.longestFall};
}

Walk takeWalk(const CollisionWorld& world, const Course& course, const Bounds& box, std::vector<Step>* footsteps) {
  return walkAlong(world, course, box, footsteps, nullptr);
}

Sweep testFlight(const CollisionWorld& world, const PlacedNode& from, const PlacedNode& to,
                 const GameProfile& profile) {
  return world.sweep(boxOf(Hull::Fly), raised(from.position, profile.flyLift), raised(to.position, profile.flyLift),
                     SweepFilter::Sight);
}

HullBits testWalkers(const CollisionWorld& world, const Course& course, LocalWorlds* cache) {
  HullBits bits = 0;
  for (const Hull hull : kWalkingHulls) {
    if (!walkAlong(world, course, boxOf(hull), nullptr, cache).arrived) break;
    bits |= bitOf(hull);
  }
  return bits;
}

HullBits testHulls(const CollisionWorld& world, const PlacedNode& from, const PlacedNode& to,
                   const GameProfile& profile, LocalWorlds* cache) {
  const HullBits flyer = testFlight(world, from, to, profile).clear() ? bitOf(Hull::Fly) : 0;
  return flyer | testWalkers(world, courseBetween(from, to, profile), cache);
}

LocalWorlds makeWalkCache(const CollisionWorld& world) {
  return {world, std::array{boxOf(Hull::Small), boxOf(Hull::Human), boxOf(Hull::Large)}};
}

}  // namespace nodescope
