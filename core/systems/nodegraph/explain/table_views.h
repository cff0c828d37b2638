#pragma once

#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// One routing table of one graph, which must exist.
struct TableView {
  const MapGraphs& graphs;
  GraphSource source;
  TableId table;

  const Graph& graph() const { return *graphs.graph(source); }
  UsableLinks links() const { return {graph(), graphs.passages(source), table}; }
  std::string describe() const { return std::string(nameOf(source)) + " graph, " + table.describe(); }
};

/// The game's search, one expanded node per step.
Answer answerSearch(const TableView& view, NodeNumber from, NodeNumber to);
/// A node's row, decoded beside its bytes.
Answer answerRow(const TableView& view, NodeNumber from);
Answer answerIslands(const TableView& view);
/// The nodes that can be reached from a node and are hidden from a threat. It needs the map.
Answer answerCover(const TableView& view, NodeNumber from, Vec3 threat);

}  // namespace nodescope
