#include "core/systems/nodegraph/editing/bridges.h"

#include <algorithm>
#include <set>

#include "core/base/graph/breadth_first.h"
#include "core/base/graph/cheapest_paths.h"
#include "core/nodegraph/routing/usable_links.h"
#include "core/nodegraph/stages/place.h"
#include "core/nodegraph/stages/sight.h"
#include "core/nodegraph/stages/walk.h"
#include "core/systems/nodegraph/editing/edits.h"

namespace nodescope {
namespace {

/// Each cell's nearest node by walking, and the way back to it.
struct Territories {
  std::vector<NodeIndex> owners;
  PathTree<float> ways;
};

Territories divideFloor(const NodeFloor& floor, std::span<const PlacedNode> nodes) {
  std::vector<NodeIndex> owners(floor.size());
  std::vector<std::uint32_t> starts;
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    const auto cell = nodes[node].kind == NodeKind::Land ? floor.nearest(nodes[node].position, 40) : std::nullopt;
    if (!cell) continue;
    owners[*cell] = NodeIndex(node);
    starts.push_back(static_cast<std::uint32_t>(*cell));
  }
  PathTree<float> ways = cheapestPaths<float>(floor.size(), starts, [&](std::uint32_t cell, const auto& reach) {
    for (const std::uint32_t next : floor.neighbours(cell)) {
      if (reach(next, static_cast<float>(1 + NodeFloor::kAmpleClearance - floor.clearance(next))))
        owners[next] = owners[cell];
    }
  });
  return {std::move(owners), std::move(ways)};
}

}  // namespace

PlacedNode BridgeBuilder::nodeAt(std::size_t cell, EntityId id) const {
  return *placeNode(site_, id, newNode(glm::round(raised(floor_.origin(cell), 16))));
}

bool BridgeBuilder::canHoldNode(std::size_t cell) const {
  return floor_.clearance(cell) >= 0 && nodeAt(cell).kind == NodeKind::Land;
}

std::vector<BridgeBuilder::Border> BridgeBuilder::bordersOf(std::span<const PlacedNode> nodes) const {
  const auto [owners, ways] = divideFloor(floor_, nodes);
  std::vector<std::tuple<float, std::size_t, std::size_t>> crossings;
  for (std::size_t cell = 0; cell < owners.size(); ++cell) {
    for (const std::uint32_t next : floor_.neighbours(cell)) {
      if (owners[cell] < owners[next]) crossings.emplace_back(ways.costs[cell] + ways.costs[next], cell, next);
    }
  }
  std::ranges::sort(crossings);
  std::vector<Border> borders;
  std::set<std::pair<NodeIndex, NodeIndex>> known;
  for (const auto& [length, near, far] : crossings) {
    if (!known.emplace(owners[near], owners[far]).second) continue;
    std::vector<std::size_t> path{near};
    while (ways.costs[path.back()] > 0) path.push_back(ways.parents[path.back()]);
    std::ranges::reverse(path);
    for (path.push_back(far); ways.costs[path.back()] > 0;) path.push_back(ways.parents[path.back()]);
    // The ends are the two nodes' own cells.
    borders.push_back({owners[near], owners[far], {path.begin() + 1, path.end() - 1}});
  }
  return borders;
}

bool BridgeBuilder::linksBothWays(const PlacedNode& a, const PlacedNode& b) const {
  const auto entities = testSightBothWays(site_.world, a.position, b.position);
  const auto passes = [&](const std::optional<EntityId>& entity, const PlacedNode& from, const PlacedNode& to) {
    return entity && isUsable(testWalkers(site_.world, courseBetween(from, to, site_.profile)),
                              passageThrough(*entity, site_), table_);
  };
  return passes(entities[0], a, b) && passes(entities[1], b, a);
}

std::optional<std::vector<PlacedNode>> BridgeBuilder::bridge(const PlacedNode& from, const PlacedNode& to,
                                                             std::span<const std::size_t> path) const {
  std::vector<PlacedNode> places{from};
  std::set<std::size_t> taken;
  const auto offer = [&](std::size_t cell) {
    if (taken.insert(cell).second && canHoldNode(cell)) places.push_back(nodeAt(cell));
  };
  std::ranges::for_each(path, offer);
  for (const bool widen : {false, true}) {
    for (std::size_t step = 0; widen && step < path.size(); ++step)
      std::ranges::for_each(floor_.neighbours(path[step]), offer);
    // On stairs, a node must be near its tread's edge to see the next, and the grid may miss that on every step.
    for (std::size_t step = 1; widen && step < path.size(); ++step) {
      for (const float share : {0.25F, 0.5F, 0.75F}) {
        const Vec3 between = glm::mix(floor_.origin(path[step - 1]), floor_.origin(path[step]), share);
        const PlacedNode node = *placeNode(site_, {}, newNode(glm::round(raised(between, 32))));
        if (node.kind == NodeKind::Land && site_.world.sight(node.authored, node.position).clear())
          places.push_back(node);
      }
    }
    if (auto chain = shortestChain(places, to)) return chain;
  }
  return std::nullopt;
}

std::optional<std::vector<PlacedNode>> BridgeBuilder::shortestChain(std::span<const PlacedNode> places,
                                                                    const PlacedNode& to) const {
  BreadthFirst search(places.size());
  std::optional<std::size_t> last;
  search.spread(0, [&](std::uint32_t here, const auto& reach) {
    for (std::size_t place = places.size(); !last && --place > 0;) {
      if (search.reached(place) || !linksBothWays(places[here], places[place])) continue;
      reach(place);
      if (linksBothWays(places[place], to)) last = place;
    }
  });
  if (!last) return std::nullopt;
  std::vector<PlacedNode> chain;
  for (std::size_t link = *last; link != 0; link = search.parentOf(link)) chain.push_back(places[link]);
  return chain;
}

}  // namespace nodescope
