#include "core/agents/routes/table_lookup.h"

#include <algorithm>

#include "core/nodegraph/routing/path_search.h"

namespace nodescope {

TableLookup lookUpRoute(const MapGraphs& graphs, GraphSource source, TableId table, NodeNumber from, NodeNumber to) {
  const Graph* graph = graphs.graph(source);
  if (graph == nullptr) return {source, table};
  TableLookup lookup{source, table, from, to, from ? RouteOutcome::NoNodeAtGoal : RouteOutcome::NoNodeAtStart};
  if (!from || !to) return lookup;

  const UsableLinks links(*graph, graphs.passages(source), table);
  PathSearch search(links, kUnlimitedQueue);
  search.run(from);
  lookup.shortest = search.pathTo(to);
  lookup.route = followTable(*graph, table, from, to);
  const auto isNoLink = [graph](NodeNumber a, NodeNumber b) { return graph->findLink(a, b) == nullptr; };
  const bool isSound = lookup.route.end == RouteEnd::Arrives &&
                       std::ranges::adjacent_find(lookup.route.nodes, isNoLink) == lookup.route.nodes.end();
  lookup.outcome = isSound                   ? RouteOutcome::ByTable
                   : lookup.shortest.empty() ? RouteOutcome::NoRoute
                                             : RouteOutcome::TableFails;
  return lookup;
}

}  // namespace nodescope
