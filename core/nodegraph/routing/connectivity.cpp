#include "core/nodegraph/routing/connectivity.h"

#include <algorithm>

#include "core/base/graph/strong_components.h"

namespace nodescope {

Connectivity::Connectivity(const UsableLinks& links)
    : words_((links.nodeCount() + 63) / 64),
      groups_(links.nodeCount()),
      islands_(strongComponents<NodeNumber>(
          links.nodeCount(), [&](std::size_t node) { return links.from(node); }, &UsableLinks::Edge::to)) {
  std::vector<NodeNumber> leadingLast;
  for (auto& island : islands_) {
    std::ranges::sort(island);
    leadingLast.push_back(island.front());
  }
  std::ranges::sort(islands_, {}, [](const auto& island) { return std::pair(-std::ssize(island), island.front()); });
  for (std::size_t group = 0; group < islands_.size(); ++group) {
    for (const NodeNumber node : islands_[group]) groups_[node.index()] = group;
  }
  reach_.resize(islands_.size() * words_);
  for (const NodeNumber member : leadingLast) {
    std::uint64_t* row = &reach_[groupOf(member) * words_];
    for (const NodeNumber node : islands_[groupOf(member)]) {
      row[node.index() / 64] |= std::uint64_t{1} << (node.index() % 64);
      for (const UsableLinks::Edge& edge : links.from(node.index())) {
        const std::size_t other = groups_[edge.to];
        if (other == groupOf(member)) continue;
        for (std::size_t word = 0; word < words_; ++word) row[word] |= reach_[other * words_ + word];
      }
    }
  }
}

}  // namespace nodescope
