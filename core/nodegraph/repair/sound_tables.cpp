#include "core/nodegraph/repair/sound_tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "core/base/graph/cheapest_paths.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/nodegraph/routing/row_pool.h"

namespace nodescope {
namespace {

using Incoming = std::vector<std::vector<UsableLinks::Edge>>;
/// Searched backwards, so a node's parent is its next hop.
using TreeToTarget = PathTree<double>;

/// The last hop may be any, since a row can say "straight to the target".
TreeToTarget searchBackFrom(std::uint32_t target, const Incoming& lastHops, const Incoming& otherHops) {
  return cheapestPaths<double>(lastHops.size(), {&target, 1}, [&](std::uint32_t node, const auto& reach) {
    for (const auto& [from, weight] : (node == target ? lastHops : otherHops)[node]) reach(from, weight);
  });
}

struct Cost {
  std::size_t longer = 0;
  std::size_t missing = 0;
  double worstRatio = 1;

  void add(const TreeToTarget& taken, const TreeToTarget& best) {
    for (std::size_t node = 0; node < best.costs.size(); ++node) {
      if (!(taken.costs[node] > best.costs[node] + 0.01)) continue;
      const bool lost = std::isinf(taken.costs[node]);
      ++(lost ? missing : longer);
      if (!lost) worstRatio = std::max(worstRatio, taken.costs[node] / std::max(best.costs[node], 1.0));
    }
  }
};

std::vector<NextHops> buildRows(const UsableLinks& links, Cost& cost, const Progress& progress) {
  const std::size_t count = links.nodeCount();
  Incoming incoming(count);
  Incoming fitting(count);
  for (NodeNumber from(0); from.index() < count; ++from.value) {
    for (const auto& [to, weight] : links.from(from.index())) {
      incoming[to].push_back({from.value, weight});
      if (hopFits(from, NodeNumber(to), count)) fitting[to].push_back({from.value, weight});
    }
  }
  const bool allFit = fitting == incoming;
  std::vector<NextHops> rows(count, NextHops(count));
  std::mutex adding;
  parallelFor(count, progress, "Routing", [&](std::size_t target) {
    const TreeToTarget tree = searchBackFrom(static_cast<std::uint32_t>(target), incoming, fitting);
    for (std::size_t from = 0; from < count; ++from) rows[from][target] = static_cast<std::int16_t>(tree.parents[from]);
    if (allFit) return;
    const TreeToTarget best = searchBackFrom(static_cast<std::uint32_t>(target), incoming, incoming);
    const std::scoped_lock lock(adding);
    cost.add(tree, best);
  });
  return rows;
}

}  // namespace

std::vector<std::string> buildSoundTables(Graph& graph, const Passages& passages, const Progress& progress) {
  Cost cost;
  RowPool pool;
  for (std::size_t table = 0; table < TableId::kCount; ++table) {
    const std::vector<NextHops> rows = buildRows(UsableLinks(graph, passages, TableId::at(table)), cost, progress);
    for (std::size_t from = 0; from < rows.size(); ++from) {
      progress.report("Routing", 1);
      graph.nodes[from].rows[table] = pool.add(encodeRow(rows[from], NodeNumber(from), RowCoding::Sound));
    }
  }
  graph.routeBytes = std::move(pool).take();

  std::vector<std::string> notes;
  if (cost.longer > 0) {
    notes.push_back(fmt::format(
        "Not every hop fits its byte, so {} in the eight tables are longer than the shortest, the worst by {:.1f}%.",
        counted(cost.longer, "route"), (cost.worstRatio - 1) * 100));
  }
  if (cost.missing > 0) {
    notes.push_back(fmt::format("{} cannot be stored at all, because no numbering was found in which a hop fits.",
                                counted(cost.missing, "route")));
  }
  return notes;
}

}  // namespace nodescope
