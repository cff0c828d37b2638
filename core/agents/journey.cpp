#include "core/agents/journey.h"

#include <algorithm>

#include "core/nodegraph/routing/path_search.h"

namespace nodescope {
namespace {

bool followsLinks(const Graph& graph, const std::vector<NodeNumber>& nodes) {
  return std::ranges::adjacent_find(
             nodes, [&](NodeNumber a, NodeNumber b) { return graph.findLink(a, b) == nullptr; }) == nodes.end();
}

JourneyOutcome useGraph(const MapGraphs& graphs, Journey& journey) {
  const JourneyRequest& request = journey.request;
  const Graph* graph = graphs.graph(request.source);
  if (graph == nullptr) return JourneyOutcome::NoGraph;
  const auto nodeAt = [&](const JourneyEnd& end) {
    const bool usable = end.node && (request.tableOnly || graph->node(end.node).kind == request.rules.nodes);
    return usable ? end.node : nearestVisibleNode(*graph, graphs.site(), request.rules.nodes, end.point);
  };
  journey.firstNode = nodeAt(request.start);
  journey.lastNode = nodeAt(request.goal);
  if (!journey.firstNode) return JourneyOutcome::NoNodeAtStart;
  if (!journey.lastNode) return JourneyOutcome::NoNodeAtGoal;

  const UsableLinks links(*graph, graphs.passages(request.source), request.table());
  PathSearch search(links, kUnlimitedQueue);
  search.run(journey.firstNode);
  journey.shortest = search.pathTo(journey.lastNode);
  journey.route = followTable(*graph, request.table(), journey.firstNode, journey.lastNode);
  if (journey.route.end == RouteEnd::Arrives && followsLinks(*graph, journey.route.nodes))
    return JourneyOutcome::ByTable;
  return journey.shortest.empty() ? JourneyOutcome::NoRoute : JourneyOutcome::TableFails;
}

}  // namespace

NodeNumber nearestVisibleNode(const Graph& graph, const Site* site, NodeKind kind, Vec3 point) {
  std::vector<std::pair<float, NodeNumber>> nodes;
  for (std::size_t number = 0; number < graph.nodes.size(); ++number) {
    if (graph.nodes[number].kind == kind) nodes.emplace_back(glm::distance(graph.nodes[number].peek, point), number);
  }
  // A heap, since one of the first few is nearly always in sight.
  std::ranges::make_heap(nodes, std::greater{});
  for (; !nodes.empty(); nodes.pop_back()) {
    std::ranges::pop_heap(nodes, std::greater{});
    const NodeNumber node = nodes.back().second;
    if (site == nullptr || site->world.sight(point, graph.node(node).peek).fraction == 1) return node;
  }
  return {};
}

bool isStuck(const CollisionWorld& world, const MonsterClass& rules, Vec3 origin) {
  if (rules.hull == Hull::Fly || rules.size == BodySize::Tiny) return false;
  return walkStep(world, boxOf(rules.body()), origin, Vec2{0}, SweepFilter::WorldBrushes).outcome ==
         StepOutcome::Blocked;
}

WalkStory tryStraight(const Site& site, const MonsterClass& rules, Vec3 start, Vec3 goal, SweepFilter filter) {
  if (rules.hull == Hull::Fly) {
    const float lift = site.profile.flyLift;
    return retellFlight(site, {raised(start, lift), raised(goal, lift), 0, false, SweepFilter::Sight}, Hull::Fly);
  }
  return retellWalk(site,
                    {start, goal, headingOf(goal - start, site.profile.heading), false, filter, Arrival::InHeight},
                    rules.body());
}

Journey planJourney(const MapGraphs& graphs, const JourneyRequest& request) {
  Journey journey{request};
  if (const Site* site = graphs.site(); site != nullptr && !request.tableOnly) {
    journey.straight =
        tryStraight(*site, request.rules, request.start.point, request.goal.point, SweepFilter::Everything);
    if (journey.straight->passed()) {
      journey.outcome = JourneyOutcome::Straight;
      return journey;
    }
    if (!request.start.node && isStuck(site->world, request.rules, request.start.point)) {
      journey.outcome = JourneyOutcome::StuckAtStart;
      return journey;
    }
  }
  journey.outcome = useGraph(graphs, journey);
  return journey;
}

}  // namespace nodescope
