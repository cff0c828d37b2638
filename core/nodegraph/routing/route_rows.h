#pragma once

#include "core/nodegraph/data/graph.h"

namespace nodescope {

/// For each target, the node to go to next. The row's own node means "no route".
using NextHops = std::vector<std::int16_t>;
using RowBytes = std::vector<std::int8_t>;

/// Whether a row can name `next` as a hop from `from`: their difference, modulo the node count, must fit a byte.
bool hopFits(NodeNumber from, NodeNumber next, std::size_t nodeCount);

enum class RowCoding : std::uint8_t {
  Game,   ///< Where a hop does not fit, its byte is left out, which garbles the rest.
  Sound,  ///< A hop that does not fit must be the target itself, and is written as a straight run.
};

/// The game's run-length code.
RowBytes encodeRow(std::span<const std::int16_t> nextHops, NodeNumber from, RowCoding coding = RowCoding::Game);

/// One run of a row, as the game reads it.
struct RowRun {
  std::size_t offset = 0;  ///< In the graph's route bytes.
  int firstTarget = 0;
  int targets = 0;  ///< May reach beyond the last node if the row is garbled.
  NodeNumber next;  ///< None: straight to the target.
};

/// It stops early if the route bytes end.
std::vector<RowRun> readRuns(const Graph& graph, TableId table, NodeNumber from);
/// Targets that the row does not reach get "no route".
NextHops decodeRow(const Graph& graph, TableId table, NodeNumber from);

/// One entry of that row.
NodeNumber nextHop(const Graph& graph, TableId table, NodeNumber from, NodeNumber to);

enum class RouteEnd : std::uint8_t { Arrives, NoRoute, Loops };

struct TableRoute {
  RouteEnd end = RouteEnd::NoRoute;
  std::vector<NodeNumber> nodes;  ///< From the start, as far as the table leads.
};

TableRoute followTable(const Graph& graph, TableId table, NodeNumber from, NodeNumber to);
/// In plan, as the game weighs links.
float routeLength(const Graph& graph, std::span<const NodeNumber> nodes);

}  // namespace nodescope
