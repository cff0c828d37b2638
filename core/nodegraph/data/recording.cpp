#include "core/nodegraph/data/recording.h"

#include <algorithm>

namespace nodescope {

std::span<const Candidate> Recording::candidatesOf(NodeIndex from) const {
  return {std::ranges::lower_bound(candidates, from, {}, &Candidate::from),
          std::ranges::upper_bound(candidates, from, {}, &Candidate::from)};
}

const Candidate* Recording::findCandidate(NodeIndex from, NodeIndex to) const {
  const auto own = candidatesOf(from);
  const auto found = std::ranges::lower_bound(own, to, {}, &Candidate::to);
  return found != own.end() && found->to == to ? &*found : nullptr;
}

NodeIndex Recording::nodeOf(EntityId entity) const {
  const auto found = std::ranges::find(nodes, entity, &PlacedNode::entity);
  return found == nodes.end() ? NodeIndex{} : NodeIndex(found - nodes.begin());
}

bool Recording::keepsOtherLabels() const {
  for (NodeIndex index(0); index.index() < labels.size(); ++index.value) {
    if (label(index) != gameNumber(index)) return true;
  }
  return false;
}

}  // namespace nodescope
