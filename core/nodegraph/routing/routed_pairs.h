#pragma once

#include "core/model/editing/route_balance.h"
#include "core/nodegraph/data/graph.h"

namespace nodescope {

enum class Hops : std::uint8_t {
  Any,        ///< As the game follows a garbled table.
  OverLinks,  ///< Only along links between the nodes that the hull uses.
};

/// Whether a table leads all the way from one node to another: by target, then by source.
std::vector<bool> findRouted(const Graph& graph, TableId table, Hops hops);

/// Between which nodes each of a graph's tables really leads, faults and all. Without tables there are none.
class RoutedPairs {
 public:
  explicit RoutedPairs(const Graph& graph);

  /// Either node may be none.
  bool has(TableId table, NodeNumber from, NodeNumber to) const {
    return count_ > 0 && from && to && routed_[table.index()][to.index() * count_ + from.index()];
  }

 private:
  std::size_t count_;
  std::array<std::vector<bool>, TableId::kCount> routed_;
};

/// One node in two versions of a graph. Either may lack it.
struct NodePairing {
  NodeNumber before;
  NodeNumber after;
  NodeKind kind = NodeKind::Land;
};

/// The hulls are those that use the nodes' kind, for monsters that open doors.
RouteBalance balanceOf(const RoutedPairs& before, const RoutedPairs& after, std::span<const NodePairing> nodes);

}  // namespace nodescope
