#pragma once

#include "core/nodegraph/map_graphs.h"
#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {

/// How a route was found, or why none was.
enum class RouteOutcome : std::uint8_t {
  Straight,
  Detour,
  ByTable,
  StuckAtStart,  ///< Its box starts in a clip hull.
  NoGraph,
  NoNodeAtStart,
  NoNodeAtGoal,
  NoRoute,     ///< The links allow none.
  TableFails,  ///< The links allow one, but the table denies it or is garbled.
};

/// The whole of a table's route between two nodes, set against the links. A monster reads only its first ten nodes.
struct TableLookup {
  GraphSource source = GraphSource::Rebuilt;
  TableId table;
  NodeNumber firstNode;
  NodeNumber lastNode;
  RouteOutcome outcome = RouteOutcome::NoGraph;
  TableRoute route;
  std::vector<NodeNumber> shortest;
};

/// Either node may be none.
TableLookup lookUpRoute(const MapGraphs& graphs, GraphSource source, TableId table, NodeNumber from, NodeNumber to);

}  // namespace nodescope
