#include "core/nodegraph/routing/connectivity.h"

#include <algorithm>

namespace nodescope {
namespace {

/// Tarjan's algorithm, without recursion. A component comes after every one that it leads to.
std::vector<std::vector<NodeNumber>> strongComponents(const UsableLinks& links) {
  constexpr std::size_t kUnseen = 0;
  constexpr std::size_t kDone = ~std::size_t{0};
  struct Visit {
    std::size_t node;
    std::size_t order;
    std::size_t nextEdge = 0;
  };
  std::vector<std::vector<NodeNumber>> components;
  std::vector<std::size_t> lowest(links.nodeCount(), kUnseen);
  std::vector<NodeNumber> open;
  std::vector<Visit> visits;
  const auto enter = [&](std::size_t node) {
    open.emplace_back(node);
    lowest[node] = open.size();
    visits.push_back({node, open.size()});
  };
  for (std::size_t root = 0; root < links.nodeCount(); ++root) {
    if (lowest[root] == kUnseen) enter(root);
    while (!visits.empty()) {
      Visit& visit = visits.back();
      if (const auto edges = links.from(visit.node); visit.nextEdge < edges.size()) {
        const auto to = static_cast<std::size_t>(edges[visit.nextEdge].to);
        if (lowest[to] == kUnseen) {
          enter(to);
        } else {
          lowest[visit.node] = std::min(lowest[visit.node], lowest[to]);
          ++visit.nextEdge;
        }
        continue;
      }
      if (lowest[visit.node] == visit.order) {
        components.emplace_back(open.begin() + static_cast<std::ptrdiff_t>(visit.order - 1), open.end());
        open.resize(visit.order - 1);
        for (const NodeNumber node : components.back()) lowest[node.index()] = kDone;
      }
      visits.pop_back();
    }
  }
  return components;
}

}  // namespace

Connectivity::Connectivity(const UsableLinks& links)
    : words_((links.nodeCount() + 63) / 64), groups_(links.nodeCount()), islands_(strongComponents(links)) {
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
