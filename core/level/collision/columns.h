#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "core/level/collision/collision_world.h"

namespace nodescope {

/// A flood takes a million vertical lines. This keeps for each small square of the plan, from the first line in it,
/// only what such a line can meet there. Any thread may use it.
class Columns {
 public:
  /// The world must outlive it.
  explicit Columns(const CollisionWorld& world);

  /// A world for `plumb`. Null unless the line is vertical, and where GoldSrc's maps are.
  const CollisionWorld* holding(Vec3 from, Vec3 to) const;

 private:
  const CollisionWorld& world_;
  mutable std::vector<std::atomic<const CollisionWorld*>> squares_;
  mutable std::mutex making_;
  mutable std::deque<CollisionWorld> made_;
};

}  // namespace nodescope
