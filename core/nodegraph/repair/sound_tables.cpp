#include "core/nodegraph/repair/sound_tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <queue>

#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/nodegraph/routing/row_pool.h"

namespace nodescope {
namespace {

using Incoming = std::vector<std::vector<UsableLinks::Edge>>;

struct TreeToTarget {
  std::vector<double> distances;
  NextHops next;
};

/// The last hop always fits, since a row can say "straight to the target".
TreeToTarget searchBackFrom(const Incoming& incoming, std::int32_t target, bool onlyFitting) {
  const std::size_t count = incoming.size();
  TreeToTarget tree{std::vector(count, std::numeric_limits<double>::infinity()), NextHops(count)};
  for (std::size_t node = 0; node < count; ++node) tree.next[node] = static_cast<std::int16_t>(node);
  using Entry = std::pair<double, std::int32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  tree.distances[target] = 0;
  for (queue.emplace(0, target); !queue.empty();) {
    const auto [distance, node] = queue.top();
    queue.pop();
    if (distance > tree.distances[node]) continue;
    for (const auto& [from, weight] : incoming[node]) {
      if (distance + weight >= tree.distances[from]) continue;
      if (onlyFitting && node != target && !hopFits(NodeNumber(from), NodeNumber(node), count)) continue;
      tree.distances[from] = distance + weight;
      tree.next[from] = static_cast<std::int16_t>(node);
      queue.emplace(distance + weight, from);
    }
  }
  return tree;
}

struct Cost {
  std::size_t longer = 0;
  std::size_t missing = 0;
  double worstRatio = 1;

  void add(const TreeToTarget& taken, const TreeToTarget& best) {
    for (std::size_t node = 0; node < best.distances.size(); ++node) {
      if (!(taken.distances[node] > best.distances[node] + 0.01)) continue;
      const bool lost = std::isinf(taken.distances[node]);
      ++(lost ? missing : longer);
      if (!lost) worstRatio = std::max(worstRatio, taken.distances[node] / std::max(best.distances[node], 1.0));
    }
  }
};

std::vector<NextHops> buildRows(const UsableLinks& links, Cost& cost, const Progress& progress) {
  const std::size_t count = links.nodeCount();
  Incoming incoming(count);
  bool allFit = true;
  for (NodeNumber from(0); from.index() < count; ++from.value) {
    for (const auto& [to, weight] : links.from(from.index())) {
      incoming[to].push_back({from.value, weight});
      allFit &= hopFits(from, NodeNumber(to), count);
    }
  }
  std::vector<NextHops> rows(count, NextHops(count));
  std::mutex adding;
  parallelFor(count, progress, "Routing", [&](std::size_t target) {
    const TreeToTarget tree = searchBackFrom(incoming, static_cast<std::int32_t>(target), !allFit);
    for (std::size_t from = 0; from < count; ++from) rows[from][target] = tree.next[from];
    if (allFit) return;
    const TreeToTarget best = searchBackFrom(incoming, static_cast<std::int32_t>(target), false);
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
