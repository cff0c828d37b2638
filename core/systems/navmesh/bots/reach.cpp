#include "core/systems/navmesh/bots/reach.h"

#include "core/base/graph/breadth_first.h"
#include "core/systems/navmesh/bots/routing.h"

namespace nodescope::navmesh {

Reach::Reach(const Network& network) : forward_(network.size()), backward_(network.size()) {
  const Costs costs{CostModel::Fastest};
  for (AreaIndex area(0); area.index() < network.size(); ++area.value) {
    for (const Link& link : network.linksOf(area)) {
      if (costs.of(network, area, link)) add(area, link.to);
    }
  }
}

void Reach::add(AreaIndex from, AreaIndex to) {
  forward_[from.index()].push_back(to);
  backward_[to.index()].push_back(from);
}

AreaSet Reach::spread(const Ways& ways, std::span<const AreaIndex> starts) {
  BreadthFirst search(ways.size());
  for (const AreaIndex start : starts) {
    if (!start) continue;
    search.spread(start.index(), [&](std::uint32_t area, const auto& reach) {
      for (const AreaIndex next : ways[area]) reach(next.index());
    });
  }
  AreaSet set(ways.size());
  for (const std::uint32_t area : search.order()) set[area] = true;
  return set;
}

std::vector<AreaIndex> membersOf(const AreaSet& set) {
  std::vector<AreaIndex> members;
  for (std::size_t index = 0; index < set.size(); ++index) {
    if (set[index]) members.emplace_back(index);
  }
  return members;
}

}  // namespace nodescope::navmesh
