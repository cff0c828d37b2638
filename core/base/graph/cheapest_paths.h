#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <numeric>
#include <queue>
#include <span>
#include <vector>

namespace nodescope {

/// Every node's cheapest way from the nearest of some starts.
template <std::floating_point Cost>
struct PathTree {
  std::vector<Cost> costs;             ///< Infinite where there is no way.
  std::vector<std::uint32_t> parents;  ///< A start is its own, and so is a node without a way.
};

/// Dijkstra's algorithm. `neighbours(node, reach)` calls `reach(next, cost)` for each way on, and learns whether that
/// is the cheapest way to `next` so far; costs are not negative. Of two nodes that cost the same, the lower goes first.
template <std::floating_point Cost, class Neighbours>
PathTree<Cost> cheapestPaths(std::size_t nodeCount, std::span<const std::uint32_t> starts,
                             const Neighbours& neighbours) {
  PathTree<Cost> tree{std::vector(nodeCount, std::numeric_limits<Cost>::infinity()),
                      std::vector<std::uint32_t>(nodeCount)};
  std::iota(tree.parents.begin(), tree.parents.end(), 0U);
  using Entry = std::pair<Cost, std::uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto reach = [&](std::uint32_t node, std::uint32_t parent, Cost cost) {
    if (!(cost < tree.costs[node])) return false;
    tree.costs[node] = cost;
    tree.parents[node] = parent;
    open.emplace(cost, node);
    return true;
  };
  for (const std::uint32_t start : starts) reach(start, start, 0);
  while (!open.empty()) {
    const Cost soFar = open.top().first;
    const std::uint32_t node = open.top().second;
    open.pop();
    if (soFar > tree.costs[node]) continue;
    neighbours(node, [&](std::uint32_t next, Cost cost) { return reach(next, node, soFar + cost); });
  }
  return tree;
}

}  // namespace nodescope
