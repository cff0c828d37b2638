#include "core/nodegraph/routing/routed_pairs.h"

#include <algorithm>

#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {

std::vector<bool> findRouted(const Graph& graph, TableId table, Hops hops) {
  enum class Verdict : std::uint8_t { Unknown, Fails, Arrives };
  const std::size_t count = graph.nodes.size();
  std::vector<NextHops> rows;
  for (std::size_t from = 0; from < count; ++from) rows.push_back(decodeRow(graph, table, NodeNumber(from)));
  for (std::size_t from = 0; hops == Hops::OverLinks && from < count; ++from) {
    std::vector<bool> linked(count);
    for (const GraphLink& link : graph.linksOf(NodeNumber(from)))
      linked[link.to.index()] = isFor(table.hull, graph.nodes[from].kind);
    std::ranges::replace_if(
        rows[from], [&](std::int16_t next) { return !linked[static_cast<std::size_t>(next)]; },
        static_cast<std::int16_t>(from));
  }
  std::vector<bool> routed(count * count);
  std::vector<std::size_t> trail;
  for (std::size_t to = 0; to < count; ++to) {
    std::vector<Verdict> verdicts(count);
    verdicts[to] = Verdict::Arrives;
    for (std::size_t from = 0; from < count; ++from) {
      std::size_t here = from;
      // A node counts as failing while it is on the trail, which ends both a circle and "no route".
      for (trail.clear(); verdicts[here] == Verdict::Unknown; here = static_cast<std::size_t>(rows[here][to])) {
        verdicts[here] = Verdict::Fails;
        trail.push_back(here);
      }
      for (const std::size_t passed : trail) verdicts[passed] = verdicts[here];
      routed[to * count + from] = from != to && verdicts[from] == Verdict::Arrives;
    }
  }
  return routed;
}

RoutedPairs::RoutedPairs(const Graph& graph) : count_(graph.routeBytes.empty() ? 0 : graph.nodes.size()) {
  for (std::size_t table = 0; table < TableId::kCount && count_ > 0; ++table)
    routed_[table] = findRouted(graph, TableId::at(table), Hops::Any);
}

RouteBalance balanceOf(const RoutedPairs& before, const RoutedPairs& after, std::span<const NodePairing> nodes) {
  RouteBalance balance;
  for (std::size_t index = 0; index < TableId::kCount; ++index) {
    const TableId table = TableId::at(index);
    for (const NodePairing& to : nodes) {
      for (const NodePairing& from : nodes) {
        const bool had = before.has(table, from.before, to.before);
        const bool has = after.has(table, from.after, to.after);
        balance.losesAny |= had && !has;
        if (!table.doors || !isFor(table.hull, from.kind) || from.kind != to.kind) continue;
        balance.before += had ? 1 : 0;
        balance.gained += has && !had ? 1 : 0;
        balance.lost += had && !has ? 1 : 0;
      }
    }
  }
  return balance;
}

}  // namespace nodescope
