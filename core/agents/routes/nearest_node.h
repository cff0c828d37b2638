#pragma once

#include "core/level/collision/collision_world.h"
#include "core/nodegraph/data/graph.h"

namespace nodescope {

/// The node of a kind that the game takes as the nearest in sight of a point. Its search through the graph's sorted
/// lists can miss the truly nearest one. Without a world, every node is in sight.
NodeNumber nearestNode(const Graph& graph, const CollisionWorld* world, NodeKind kind, Vec3 point);

/// The game's memory of those answers, which knows nothing of doors that have moved since.
class NearestNodeCache {
 public:
  NodeNumber find(const Graph& graph, const CollisionWorld& world, NodeKind kind, Vec3 point);

 private:
  struct Entry {
    std::optional<Vec3> point;
    NodeNumber node;
  };
  std::array<Entry, 128> entries_;
};

}  // namespace nodescope
