#pragma once

#include <map>

#include "core/model/editing/node_changes.h"

namespace nodescope {

/// Hands out Node IDs that a .vmf does not have.
class FreshNodeIds {
 public:
  explicit FreshNodeIds(int highestInUse) : highest_(highestInUse) {}

  /// The edit's own ID stays if it is fresh, since it also avoids those of the compiled map and its graph.
  /// Throws InputError.
  int take(int wished);

 private:
  int highest_;
};

/// The node that the game takes each Node ID for after the changes, which is the first that has it.
std::map<int, EntityId> nodesById(const Level& level, const NodeChanges& changes);

/// Whether an edit gives a node a Node ID, or must. `before` is null for an added entity.
bool getsNodeId(const Entity* before, const Entity& after);
/// The keys with which an edit newly names a node.
std::vector<std::string_view> newNodeReferences(const Entity* before, const Entity& after);

}  // namespace nodescope
