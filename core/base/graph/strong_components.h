#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

namespace nodescope {

/// The groups within which every node reaches every other, by Tarjan's algorithm without recursion. A group comes after
/// every one that it leads to. `edgesOf(node)` gives a span of the edges that leave a node, `targetOf(edge)` gives the
/// number of its other end, and a `Node` is made from such a number.
template <class Node, class EdgesOf, class TargetOf = std::identity>
std::vector<std::vector<Node>> strongComponents(std::size_t nodeCount, const EdgesOf& edgesOf,
                                                const TargetOf& targetOf = {}) {
  constexpr std::size_t kUnseen = 0;
  constexpr std::size_t kDone = ~std::size_t{0};
  struct Visit {
    std::size_t node;
    std::size_t order;
    std::size_t nextEdge = 0;
  };
  std::vector<std::vector<Node>> components;
  std::vector<std::size_t> lowest(nodeCount, kUnseen);
  std::vector<std::size_t> open;
  std::vector<Visit> visits;
  const auto enter = [&](std::size_t node) {
    open.push_back(node);
    lowest[node] = open.size();
    visits.push_back({node, open.size()});
  };
  for (std::size_t root = 0; root < nodeCount; ++root) {
    if (lowest[root] == kUnseen) enter(root);
    while (!visits.empty()) {
      Visit& visit = visits.back();
      if (const auto& edges = edgesOf(visit.node); visit.nextEdge < edges.size()) {
        const auto to = static_cast<std::size_t>(std::invoke(targetOf, edges[visit.nextEdge]));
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
        for (; open.size() >= visit.order; open.pop_back()) lowest[open.back()] = kDone;
      }
      visits.pop_back();
    }
  }
  return components;
}

}  // namespace nodescope
