#include "core/systems/waypoints/fixing/misses.h"

#include <algorithm>

#include "core/base/graph/a_star.h"
#include "core/systems/waypoints/build/mover.h"

namespace nodescope::waypoints {
namespace {

constexpr float kAgainstALink = 3;
constexpr std::size_t kPairsWeighedForEach = 40;

/// A pair in sight is nearer to working than one through a wall, and one where the hull cannot stand is far from it.
float penaltyOf(const Network& network, const BuildSite* site, const Miss& miss, std::size_t hull) {
  if (site == nullptr || hull >= site->hulls.size()) return network.findLink(miss.from, miss.to) ? 1 : kAgainstALink;
  const auto at = [&](NodeId node, std::size_t size) { return site->position(network.graph().node(node), size); };
  const bool inSight =
      site->world.line(at(miss.from, kSmallCenteredHull), at(miss.to, kSmallCenteredHull), kStaticMask).clear();
  const Mover mover(*site, hull);
  const bool fits = mover.fits(at(miss.from, hull)) && mover.fits(at(miss.to, hull));
  return (inSight ? 1 : kAgainstALink) * (fits ? 1 : kAgainstALink);
}

void keepCheapest(std::vector<Miss>& misses, std::size_t most) {
  most = std::min(most, misses.size());
  std::ranges::partial_sort(misses, misses.begin() + static_cast<std::ptrdiff_t>(most), {},
                            [](const Miss& miss) { return std::tuple(miss.cost, miss.from, miss.to); });
  misses.resize(most);
}

}  // namespace

std::vector<Miss> nearestMisses(const Network& network, const BuildSite* site, std::span<const NodeId> near,
                                std::span<const NodeId> far, std::size_t hull, std::size_t most) {
  std::vector<Miss> misses;
  for (const NodeId from : near) {
    const Node& start = network.graph().node(from);
    for (const NodeId to : far) {
      const Node& end = network.graph().node(to);
      if ((start.type == NodeType::Air) != (end.type == NodeType::Air)) continue;
      // Stairs need more room than their height, so a node on another floor is farther than it looks.
      misses.push_back(
          {from, to, glm::length((end.origin - start.origin) * Vec3{1, 1, start.type == NodeType::Air ? 1 : 2})});
    }
    if (misses.size() > 100 * kPairsWeighedForEach * most) keepCheapest(misses, kPairsWeighedForEach * most);
  }
  keepCheapest(misses, kPairsWeighedForEach * most);
  for (Miss& miss : misses) miss.cost *= penaltyOf(network, site, miss, hull);
  keepCheapest(misses, most);
  return misses;
}

std::vector<std::vector<NodeId>> nodesByZone(std::span<const Zone> zones) {
  std::vector<std::vector<NodeId>> sets(countZones(zones));
  for (std::size_t node = 0; node < zones.size(); ++node) {
    if (zones[node] >= kFirstZone) sets[static_cast<std::size_t>(zones[node] - kFirstZone)].emplace_back(node);
  }
  return sets;
}

std::vector<Miss> chainOfMisses(const Network& network, const BuildSite* site,
                                std::span<const std::vector<NodeId>> sets, std::size_t first, std::size_t last,
                                std::size_t hull) {
  const auto between = [&](std::uint32_t from, std::uint32_t to) {
    return nearestMisses(network, site, sets[from], sets[to], hull, 1);
  };
  AStar search;
  search.run(
      sets.size(), static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last),
      [&](std::uint32_t from, const auto& reach) {
        for (std::uint32_t to = 0; to < sets.size(); ++to) {
          // Squared, since several short gaps are closed more easily than one long one.
          for (const Miss& miss : to == from ? std::vector<Miss>() : between(from, to))
            reach(to, miss.cost * miss.cost);
        }
      },
      [](std::uint32_t) { return 0.0F; }, [](const SearchStep&) {});
  const std::vector<std::uint32_t> path = search.pathTo(static_cast<std::uint32_t>(last));
  std::vector<Miss> chain;
  for (std::size_t step = 1; step < path.size(); ++step) chain.push_back(between(path[step - 1], path[step]).front());
  return chain;
}

}  // namespace nodescope::waypoints
