#include "core/nodegraph/data/node_labels.h"

#include <algorithm>

namespace nodescope {

NodeLabels::NodeLabels(const Recording& build, std::size_t entityCount) : firstAdded_(entityCount) {
  for (NodeIndex node(0); node.index() < build.nodes.size(); ++node.value) {
    known_[build.node(node).entity] = build.label(node);
    firstFree_ = std::max(firstFree_, build.label(node) + 1);
  }
  for (const PlacedNode& node : build.dropped) known_[node.entity] = firstFree_++;
}

int NodeLabels::of(EntityId node) const {
  const auto found = known_.find(node);
  return found != known_.end() ? found->second : firstFree_ + node.value - firstAdded_.value;
}

void NodeLabels::applyTo(Recording& build) const {
  build.labels.clear();
  build.graph.labels.clear();
  for (const PlacedNode& node : build.nodes) build.labels.push_back(of(node.entity));
  for (const NodeIndex node : build.indices) build.graph.labels.push_back(build.label(node));
}

}  // namespace nodescope
