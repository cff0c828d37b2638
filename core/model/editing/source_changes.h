#pragma once

#include "core/model/editing/node_changes.h"

namespace nodescope {

/// Node changes, carried over from a compiled map to its source.
struct SourceChanges {
  NodeChanges changes;  ///< By the source's entities.
  // A sentence for each of the compiled map's changes, fit to show.
  std::vector<std::string> carried;
  std::vector<std::string> alreadyThere;
  std::vector<std::string> unpaired;
  std::vector<std::string> inInstances;  ///< Left out, since their nodes are in other files than the .vmf.

  bool leavesAnyOut() const { return !unpaired.empty() || !inInstances.empty(); }
};

/// "info_node at 0 64 8"
std::string nameNode(const Entity& node);
/// A sentence. `before` is null for an added node, and `after` empty for a deleted one.
std::string tellChange(const Entity* before, const std::optional<Entity>& after);
/// Whatever the order of their keys.
bool hasSameValues(const Entity& a, const Entity& b);
/// Gives `node` what differs between `before` and `after`.
Entity withDifference(Entity node, const Entity& before, const Entity& after);

}  // namespace nodescope
