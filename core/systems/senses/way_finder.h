#pragma once

#include <map>
#include <mutex>

#include "core/base/io/progress.h"
#include "core/level/collision/collision_world.h"

namespace nodescope::senses {

enum class Stance : std::uint8_t { Standing, Crouching };

/// A player's way between two points.
struct FloorWay {
  bool found = false;
  std::vector<Vec3> corners;  ///< Between the two, wherever it turns or its height changes.
  std::size_t strides = 0;    ///< How many were tried.
};

/// Finds where a player can walk: up steps and down ledges, and through doors and breakables, but without jumps,
/// ladders or lifts. It remembers ways, since a change to a scenario leaves most as they were. Any thread may use it.
/// It refers to the world.
class WayFinder {
 public:
  static constexpr float kLongestFall = 200;

  explicit WayFinder(const CollisionWorld& world) : world_(world) {}

  /// On the floor, and out of any wall that the point lies against. None if there is no room.
  std::optional<Vec3> placeToStand(Vec3 point, Stance stance) const;
  /// Throws Cancelled if asked to stop.
  FloorWay find(Vec3 from, Vec3 to, Stance stance, const Progress& progress = {}) const;

 private:
  const CollisionWorld& world_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<std::array<float, 6>, Stance>, FloorWay> known_;
};

}  // namespace nodescope::senses
