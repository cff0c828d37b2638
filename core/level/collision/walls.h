#pragma once

#include <vector>

#include "core/level/collision/collision_world.h"

namespace nodescope {

/// The bodies that stop a GoldSrc tracer's lines, which must outlive it. A line that starts outside all of them and
/// runs through one is blocked.
class Walls {
 public:
  using Body = CollisionWorld::Body;

  void add(const Body& body);
  /// Null if the entity has none, or only a box.
  const Body* brushesOf(EntityId entity) const {
    return entity && entity.index() < brushes_.size() ? brushes_[entity.index()] : nullptr;
  }
  /// For quicker answers from `mayBury` within a region.
  Walls around(const Bounds& region) const;
  /// Whether a line from the point may start in solid. Such a line can be clear whatever is in its way.
  bool mayBury(Vec3 point) const;

 private:
  std::vector<const Body*> bodies_;
  std::vector<const Body*> brushes_;  ///< By entity.
};

}  // namespace nodescope
