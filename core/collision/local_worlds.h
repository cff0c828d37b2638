#pragma once

#include <unordered_map>

#include "core/collision/collision_world.h"

namespace nodescope {

/// Walks take millions of short sweeps, which would all descend the same top of the tree and scan the same entities.
/// This keeps, per small cell of space, a world with only the planes and entities that reach into that cell. Results
/// are the same to the last bit. One object serves one thread.
class LocalWorlds {
 public:
  /// `boxes` are those that will take steps, at most one for each clip hull.
  LocalWorlds(const CollisionWorld& world, std::span<const Bounds> boxes);

  /// A world that is good for one walking step to this spot, until the next call.
  const CollisionWorld& forStepTo(Vec3 spot) {
    if (!current_.contains(spot)) enter(spot);
    return *world_;
  }

 private:
  using Cells = std::unordered_map<std::uint64_t, CollisionWorld>;
  void enter(Vec3 spot);
  CollisionWorld::Region regionOf(const Bounds& spots) const;

  const CollisionWorld& whole_;
  CollisionWorld::Region reach_;  ///< Of a step to the origin.
  Cells districts_;               ///< Large cells, from which the small ones are cut.
  Cells cells_;
  Bounds current_;
  const CollisionWorld* world_ = nullptr;
};

}  // namespace nodescope
