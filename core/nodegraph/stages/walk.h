#pragma once

#include "core/level/collision/local_worlds.h"
#include "core/level/collision/step.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// The length of a walking step.
inline constexpr float kStride = 16;
/// How near its target a walk must end.
inline constexpr float kArrivalDistance = 64;

/// How far the box falls at most before a walk that starts dropped.
inline constexpr float kLongestStartFall = 256;

/// How the distance to the target is measured: the builder takes it in space, and a living monster in height alone.
enum class Arrival : std::uint8_t { InSpace, InHeight };

/// A straight walk, before it is taken.
struct Course {
  Vec3 start{};
  Vec3 target{};
  float heading = 0;  ///< In degrees, as the game's rule gives it.
  bool swims = false;
  SweepFilter filter = SweepFilter::WorldBrushes;
  Arrival arrival = Arrival::InSpace;
  FloorCheck floorCheck = FloorCheck::Made;
  float startFall = 0;    ///< How far the box may fall before its first step.
  float longestFall = 0;  ///< How far it may fall from a ledge that is too high for a step.
};

struct Walk {
  Vec3 start{};  ///< After any fall.
  Step last;     ///< The step that failed, or else the final one.
  int steps = 0;
  bool arrived = false;

  bool stoppedOnTheWay() const { return last.outcome != StepOutcome::Moved; }
};

/// One box on its way along a course's heading. Walks from one start that share a heading also share their full
/// strides, so it takes each of those once. The course must outlive it.
class Walker {
 public:
  Walker(const CollisionWorld& world, const Course& course, const Bounds& box, LocalWorlds* cache = nullptr);
  /// No target may be nearer in plan than the one before. `footsteps` is not for a walker with a cache.
  Walk walkTo(Vec3 target, std::vector<Step>* footsteps = nullptr);

 private:
  void advance(Walk& walk, float length, int untilStep, std::vector<Step>* footsteps) const;

  const CollisionWorld& world_;
  const Course& course_;
  Bounds box_;
  LocalWorlds* cache_;
  glm::dvec2 direction_;
  Walk strides_;  ///< The full ones so far.
};

/// The direction in plan, in degrees from 0 to 360.
float headingOf(Vec3 direction, HeadingRule rule);
/// A level move along a heading, rounded as the engine rounds it.
Vec2 moveAlong(float heading, float length);
Course courseBetween(const PlacedNode& from, const PlacedNode& to, const GameProfile& profile);

/// `footsteps`, if given, receives every step, the failed one too.
Walk takeWalk(const CollisionWorld& world, const Course& course, const Bounds& box,
              std::vector<Step>* footsteps = nullptr);
/// The bits of the walkers that arrive. They go from small to large, and the first failure ends the test.
HullBits testWalkers(const CollisionWorld& world, const Course& course);
/// The fly hull's single sweep.
Sweep testFlight(const CollisionWorld& world, const PlacedNode& from, const PlacedNode& to, const GameProfile& profile);
/// Whether that sweep is clear from a to b, and from b to a.
std::array<bool, 2> fliesEachWay(const CollisionWorld& world, const PlacedNode& a, const PlacedNode& b,
                                 const GameProfile& profile);
/// The bits that the walk stage leaves a link with.
HullBits testHulls(const CollisionWorld& world, const PlacedNode& from, const PlacedNode& to,
                   const GameProfile& profile);

/// A cache that makes many of the builder's walks in this world faster.
LocalWorlds makeWalkCache(const CollisionWorld& world, const GameProfile& profile);

}  // namespace nodescope
