#include "core/agents/routes/router.h"

#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {

std::vector<NodeNumber> readTableRoute(const Graph& graph, TableId table, NodeNumber from, NodeNumber to) {
  constexpr std::size_t kMostListed = 10;
  if (from == to) return {from, to};
  std::vector<NodeNumber> nodes{from};
  while (nodes.back() != to) {
    const NodeNumber next = nextHop(graph, table, nodes.back(), to);
    if (next == nodes.back()) return {};
    if (nodes.size() == kMostListed) break;
    nodes.push_back(next);
  }
  return nodes;
}

Router::Router(const CollisionWorld& world, const Graph* graph, const Species& species, HeadingRule heading)
    : world_(world),
      graph_(graph),
      table_(species.table()),
      onFoot_(species.isOnFoot()),
      scout_(world, species, heading) {}

RoutePlan Router::build(Route& route, Vec3 origin, Vec3 goal, Purpose purpose) {
  const HeightTest height = heightTestFor(purpose);
  route.index = 0;
  route.buffer[0] = {.place = goal, .purpose = purpose, .isGoal = true};
  RoutePlan plan{Way::Straight, scout_.tryMove(origin, goal, height)};
  if (plan.direct.clear()) return plan;

  const std::optional<Vec3> apex = plan.direct.outcome == MoveOutcome::Blocked
                                       ? scout_.findApex(origin, goal, plan.direct.distance, height)
                                       : std::nullopt;
  if (apex) {
    plan.way = Way::Detour;
    route.buffer[1] = route.buffer[0];
    route.buffer[0] = {.place = *apex, .purpose = purpose, .isDetour = true};
  } else {
    useNodes(route, origin, goal, plan);
  }
  if (plan.way != Way::None) route.simplify(scout_, origin, height);
  return plan;
}

NodeNumber Router::nodeNear(Vec3 point, Vec3 origin) {
  if (graph_ == nullptr) return {};
  const NodeKind kind = onFoot_                                        ? NodeKind::Land
                        : world_.contentsAt(origin) == Contents::Water ? NodeKind::Water
                                                                       : NodeKind::Air;
  return cache_.find(*graph_, world_, kind, point);
}

void Router::useNodes(Route& route, Vec3 origin, Vec3 goal, RoutePlan& plan) {
  plan.firstNode = nodeNear(origin, origin);
  plan.lastNode = nodeNear(goal, origin);
  if (plan.firstNode && plan.lastNode) plan.nodes = readTableRoute(*graph_, table_, plan.firstNode, plan.lastNode);
  plan.way = plan.nodes.empty() ? Way::None : Way::Nodes;
  if (plan.nodes.empty()) return;
  for (std::size_t slot = 0; slot < std::min(plan.nodes.size(), Route::kSlots); ++slot)
    route.buffer[slot] = {.place = graph_->node(plan.nodes[slot]).origin, .node = plan.nodes[slot]};
  if (plan.nodes.size() >= Route::kSlots) return;
  // The game leaves this slot's old marks on it.
  Waypoint& last = route.buffer[plan.nodes.size()];
  last.place = goal;
  last.isGoal = true;
}

}  // namespace nodescope
