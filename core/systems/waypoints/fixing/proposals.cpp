#include "core/systems/waypoints/fixing/proposals.h"

#include <algorithm>

#include "core/base/io/parallel.h"
#include "core/systems/waypoints/editing/source_nodes.h"
#include "core/systems/waypoints/fixing/misses.h"

namespace nodescope::waypoints {
namespace {

constexpr std::size_t kMostGapsTried = 24;
constexpr std::size_t kGapsOfAZone = 3;
constexpr std::size_t kMostMoves = 4;

std::vector<Alternatives> bridgesOver(const LiveGraph& graph, std::span<const Miss> misses, std::size_t hull,
                                      const Progress& progress) {
  const Graph& nodes = graph.network(progress)->graph();
  const BuildSite& site = *graph.map().site();
  std::vector<Alternatives> found(hull < site.hulls.size() ? misses.size() : 0);
  parallelFor(found.size(), progress, "Looking for places", [&](std::size_t index) {
    for (const Bridge& bridge :
         findBridges(site, nodes.node(misses[index].from), nodes.node(misses[index].to), hull, {}))
      found[index].push_back(Proposal::adding(bridge));
  });
  return found;
}

std::vector<Alternatives> joinZones(const LiveGraph& graph, const Trouble& trouble, const Progress& progress) {
  const Network& network = *graph.network(progress);
  const std::vector<Zone> zones = zonesOfHull(network.graph(), trouble.hull, trouble.moves);
  std::vector<Miss> misses;
  for (const std::vector<NodeId>& zone : nodesByZone(zones)) {
    progress.checkCancelled();
    std::vector<NodeId> others;
    for (std::size_t node = 0; node < zones.size(); ++node) {
      if (zones[node] >= kFirstZone && zones[node] != zones[zone.front().index()]) others.emplace_back(node);
    }
    for (const Miss& miss :
         nearestMisses(network, graph.map().site().get(), zone, others, trouble.hull, kGapsOfAZone)) {
      const auto isWayBack = [&](const Miss& other) { return other.from == miss.to && other.to == miss.from; };
      if (std::ranges::none_of(misses, isWayBack)) misses.push_back(miss);
    }
  }
  std::ranges::stable_sort(misses, {}, &Miss::cost);
  misses.resize(std::min(misses.size(), kMostGapsTried));
  return bridgesOver(graph, misses, trouble.hull, progress);
}

/// Ever farther from where the node is.
std::vector<Vec3> placesAround(const BuildSite& site, const Entity& node) {
  std::vector<Vec3> places;
  for (const float distance : {8.0F, 16.0F, 24.0F, 32.0F, 48.0F, 64.0F}) {
    places.push_back(raised(node.origin(), distance));
    for (const Vec2 side : {Vec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}})
      places.push_back(slideNode(site, node, Vec2(node.origin()) + side * distance));
  }
  return places;
}

/// On the floor below it, or on the terrain that it lies under.
std::vector<Vec3> placesOnFloors(const BuildSite& site, Vec3 origin) {
  constexpr float kFarthestFloor = 8192;
  std::vector<Vec3> places;
  for (const float lift : {64.0F, 256.0F, 0.0F}) {
    const std::optional<float> floor = floorBelow(site, raised(origin, lift), lift > 0 ? lift + 64 : kFarthestFloor);
    for (const float height : {kUsualNodeHeight, 4 * kUsualNodeHeight}) {
      if (floor) places.emplace_back(Vec2(origin), std::round(*floor) + height);
    }
  }
  return places;
}

std::vector<Alternatives> linkUp(const LiveGraph& graph, const Trouble& trouble, const Progress& progress) {
  const Network& network = *graph.network(progress);
  const BuildSite& site = *graph.map().site();
  const EntityId id = network.entityOf(trouble.node);
  const Entity& entity = graph.input()->level->entity(id);
  const NodeType type = network.graph().node(trouble.node).type;
  // A climb node must stay in line with the others of its ladder.
  if (type == NodeType::Climb) return {};
  const std::size_t hull = type == NodeType::Air ? kSmallCenteredHull : kHumanHull;
  std::vector<NodeId> linked;
  for (NodeId node(0); node.index() < network.graph().nodes.size(); ++node.value) {
    if (!network.linksAt(node).empty()) linked.push_back(node);
  }
  const std::vector<Miss> misses = nearestMisses(network, &site, {&trouble.node, 1}, linked, hull, 8);

  std::vector<Vec3> places =
      trouble.remedy == Remedy::PutOnFloor ? placesOnFloors(site, entity.origin()) : std::vector<Vec3>();
  std::ranges::move(placesAround(site, entity), std::back_inserter(places));
  Alternatives moves;
  for (const Vec3 place : places) {
    const Entity moved = movedTo(entity, place);
    const Node node = placeAlone(site, moved);
    const auto links = [&](const Miss& miss) { return linksPlainly(site, network.graph().node(miss.to), node, hull); };
    if (moves.size() < kMostMoves && std::ranges::any_of(misses, links)) moves.push_back({{{id, moved}}});
  }
  if (trouble.remedy == Remedy::PutOnFloor) return {std::move(moves)};
  std::vector<Alternatives> all =
      bridgesOver(graph, std::span(misses).first(std::min<std::size_t>(misses.size(), 2)), hull, progress);
  all.insert(all.begin(), std::move(moves));
  return all;
}

}  // namespace

std::vector<Zone> zonesOfHull(const Graph& graph, std::size_t hull, Moves moves) {
  std::vector<Link> links;
  std::ranges::copy_if(graph.links, std::back_inserter(links),
                       [&](const Link& link) { return (link.moves[hull] & moves) != 0; });
  return computeZones(graph.nodes.size(), links);
}

std::vector<Alternatives> proposalsFor(const LiveGraph& graph, const Trouble& trouble, const Progress& progress) {
  if (trouble.remedy == Remedy::JoinZones) return joinZones(graph, trouble, progress);
  const EntityId entity = trouble.node ? graph.network(progress)->entityOf(trouble.node) : EntityId();
  if (trouble.remedy == Remedy::None || !entity) return {};
  if (trouble.remedy != Remedy::DeleteTwin) return linkUp(graph, trouble, progress);
  // A hint is more than its place.
  if (graph.input()->level->entity(entity).integer("hinttype") != 0) return {};
  return {Alternatives{Proposal{{{entity, std::nullopt}}}}};
}

}  // namespace nodescope::waypoints
