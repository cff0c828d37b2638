#pragma once

#include "core/agents/routes/table_lookup.h"
#include "core/model/answer.h"

namespace nodescope {

/// What the table gives, as a clause: "sees no land node from where it starts".
std::string tellLookup(const MapGraphs& graphs, const TableLookup& lookup, NodeKind kind);
/// For a hull from node to node, or for a graph without its map: the table alone, with no walk.
Answer answerTableRoute(const MapGraphs& graphs, const std::string& who, const TableLookup& lookup);
/// Adds what the graph has to say beside a walk: the hops, or the islands and the nearest misses, or the table's fault.
void addLookup(const MapGraphs& graphs, const TableLookup& lookup, Answer& answer);
/// For scripts. The outcome is the lookup's own, unless the monster needed no nodes or takes a garbled route.
std::vector<Fact> factsOfLookup(const MapGraphs& graphs, const TableLookup& lookup, RouteOutcome outcome);

/// A pair of nodes that would join two islands if it were linked.
struct NearMiss {
  NodeNumber from;
  NodeNumber to;
  std::string why;  ///< For the table's hull. Empty without a rebuild.
};

/// For a lookup without a route: the closest pairs between what its start reaches and what reaches its goal.
std::vector<NearMiss> findNearMisses(const MapGraphs& graphs, const TableLookup& lookup, std::size_t most);

}  // namespace nodescope
