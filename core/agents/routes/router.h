#pragma once

#include "core/agents/routes/nearest_node.h"
#include "core/agents/routes/route.h"

namespace nodescope {

/// How a route was made, in the order in which the game tries.
enum class Way : std::uint8_t { Straight, Detour, Nodes, None };

constexpr std::string_view nameOf(Way way) {
  return std::array{"straight", "detour", "nodes", "none"}[static_cast<std::size_t>(way)];
}

/// What building a route found.
struct RoutePlan {
  Way way = Way::None;
  LocalMove direct;
  NodeNumber firstNode;  ///< These are looked for only if there is no way without nodes.
  NodeNumber lastNode;
  std::vector<NodeNumber> nodes;  ///< As far as the game reads the table: at most 10.
};

/// The nodes that the game lists between two; none if the table has no route. No hop is checked against the links.
std::vector<NodeNumber> readTableRoute(const Graph& graph, TableId table, NodeNumber from, NodeNumber to);

/// Builds one monster's routes as the game does. It refers to the world and the graph, which may be null.
class Router {
 public:
  Router(const CollisionWorld& world, const Graph* graph, const Species& species, HeadingRule heading);

  const Scout& scout() const { return scout_; }
  RoutePlan build(Route& route, Vec3 origin, Vec3 goal, Purpose purpose);
  /// For a monster at `origin`, which decides the kind of node.
  NodeNumber nodeNear(Vec3 point, Vec3 origin);

 private:
  void useNodes(Route& route, Vec3 origin, Vec3 goal, RoutePlan& plan);

  const CollisionWorld& world_;
  const Graph* graph_;
  TableId table_;
  bool onFoot_;
  Scout scout_;
  NearestNodeCache cache_;
};

constexpr HeightTest heightTestFor(Purpose purpose) {
  return purpose == Purpose::Entity ? HeightTest::Skipped : HeightTest::Applies;
}

}  // namespace nodescope
