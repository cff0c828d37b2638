#include "core/nodegraph/comparison.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace nodescope {
namespace {

/// Nodes keep their place in plan whatever they fall on, so partners share that, and the nearest height decides.
void pairNodes(const Graph& stored, const Graph& rebuilt, Comparison& result) {
  const auto planKey = [](const GraphNode& node) {
    return std::pair(std::lround(node.origin.x), std::lround(node.origin.y));
  };
  std::multimap<std::pair<long, long>, NodeNumber> unpaired;
  for (std::size_t node = 0; node < rebuilt.nodes.size(); ++node) {
    unpaired.emplace(planKey(rebuilt.nodes[node]), NodeNumber(node));
  }
  result.rebuiltOf.resize(stored.nodes.size());
  result.storedOf.resize(rebuilt.nodes.size());
  for (const float tolerance : {1.0F, 400.0F}) {
    for (std::size_t number = 0; number < stored.nodes.size(); ++number) {
      if (result.rebuiltOf[number]) continue;
      const GraphNode& node = stored.nodes[number];
      const auto gap = [&](const auto& entry) { return std::abs(rebuilt.node(entry.second).origin.z - node.origin.z); };
      const auto [first, last] = unpaired.equal_range(planKey(node));
      const auto best = std::ranges::min_element(first, last, {}, gap);
      if (best == last || gap(*best) > tolerance) continue;
      result.rebuiltOf[number] = best->second;
      result.storedOf[best->second.index()] = NodeNumber(number);
      unpaired.erase(best);
    }
  }
}

}  // namespace

std::size_t Comparison::unpairedNodes() const {
  return static_cast<std::size_t>(std::ranges::count(rebuiltOf, NodeNumber{}) +
                                  std::ranges::count(storedOf, NodeNumber{}));
}

Comparison compareGraphs(const Graph& stored, const Graph& rebuilt, ModelNames names) {
  Comparison result;
  pairNodes(stored, rebuilt, result);
  std::vector<bool> matched(rebuilt.links.size());
  for (const GraphLink& link : stored.links) {
    const NodeNumber from = result.rebuiltOf[link.from.index()];
    const NodeNumber to = result.rebuiltOf[link.to.index()];
    const GraphLink* partner = from && to ? rebuilt.findLink(from, to) : nullptr;
    if (partner != nullptr) matched[rebuilt.indexOf(*partner)] = true;
    if (partner != nullptr && partner->bits == link.bits && partner->hasEntity == link.hasEntity &&
        (names == ModelNames::Ignored || partner->model == link.model)) {
      ++result.agreeing;
    } else {
      result.differences.push_back({&link, partner});
    }
  }
  for (const GraphLink& link : rebuilt.links) {
    if (!matched[rebuilt.indexOf(link)]) result.differences.push_back({nullptr, &link});
  }
  result.sameNumbers = result.unpairedNodes() == 0 && std::ranges::is_sorted(result.rebuiltOf);
  result.sameRoutes = result.sameNumbers && stored.routeBytes == rebuilt.routeBytes &&
                      std::ranges::equal(stored.nodes, rebuilt.nodes, {}, &GraphNode::rows, &GraphNode::rows);
  return result;
}

}  // namespace nodescope
