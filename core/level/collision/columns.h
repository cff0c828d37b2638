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
  struct Column {
    CollisionWorld world;               ///< For `plumb` only.
    std::vector<std::uint32_t> others;  ///< Those of the further boxes that reach into it.
  };

  /// Both must outlive it, and stay as they are once it is asked.
  Columns(const CollisionWorld& world, const std::vector<Bounds>& others);

  /// Null unless the line is vertical, and where GoldSrc's maps are.
  const Column* holding(Vec3 from, Vec3 to) const;

 private:
  const CollisionWorld& world_;
  const std::vector<Bounds>& others_;
  mutable std::vector<std::atomic<const Column*>> squares_;
  mutable std::mutex making_;
  mutable std::deque<Column> made_;
};

}  // namespace nodescope
