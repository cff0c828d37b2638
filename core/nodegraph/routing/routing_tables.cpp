#include "core/nodegraph/routing/routing_tables.h"

#include <algorithm>

#include "core/base/io/inner_progress.h"
#include "core/base/io/parallel.h"
#include "core/nodegraph/routing/path_search.h"
#include "core/nodegraph/routing/row_pool.h"

namespace nodescope {
namespace {

constexpr std::int16_t kUnfilled = -1;

struct EncodedTable {
  std::vector<RowBytes> rows;
  std::vector<NodeNumber> overflows;
};

/// Fills one table in the game's order, in which later paths overwrite earlier ones.
class TableFiller {
 public:
  explicit TableFiller(std::size_t count) : count_(count), next_(count * count, kUnfilled), writtenBy_(count, -1) {}

  void fillFrom(std::int32_t source, std::span<const std::int16_t> previous) {
    for (auto target = static_cast<std::int32_t>(count_); target-- > 0;) {
      if (at(source, target) != kUnfilled) continue;
      if (target == source || previous[target] < 0) {
        at(source, target) = static_cast<std::int16_t>(source);
        at(target, source) = static_cast<std::int16_t>(target);
      } else {
        writePath(source, target, previous);
      }
    }
  }

  NextHops row(std::int32_t from) {
    NextHops hops(count_);
    for (std::size_t to = 0; to < count_; ++to) hops[to] = at(from, to);
    return hops;
  }

 private:
  /// Stored by target, since a path's writes share one.
  std::int16_t& at(std::size_t from, std::size_t to) { return next_[to * count_ + from]; }

  /// All paths from one source lie in one tree, so a node that an earlier one passed needs no second writing.
  void writePath(std::int32_t source, std::int32_t target, std::span<const std::int16_t> previous) {
    path_.clear();
    for (auto node = static_cast<std::int16_t>(target); node != source; node = previous[node]) path_.push_back(node);
    path_.push_back(static_cast<std::int16_t>(source));
    for (std::size_t later = 0; later + 1 < path_.size() && writtenBy_[path_[later]] != source; ++later) {
      writtenBy_[path_[later]] = source;
      std::int16_t* column = &at(0, path_[later]);
      for (std::size_t hop = later; hop + 1 < path_.size(); ++hop) column[path_[hop + 1]] = path_[hop];
    }
  }

  std::size_t count_;
  std::vector<std::int16_t> next_;
  std::vector<std::int32_t> writtenBy_;
  std::vector<std::int16_t> path_;  ///< From the target back to the source.
};

EncodedTable buildTable(const UsableLinks& links, const Progress& progress) {
  const std::size_t count = links.nodeCount();
  std::vector<std::vector<std::int16_t>> trees(count);
  std::vector<std::uint8_t> overflowed(count);
  parallelFor(count, progress, "Routing", [&](std::size_t source) {
    PathSearch search(links, kGameQueueSize);
    search.run(NodeNumber(source));
    trees[source].assign(search.previous().begin(), search.previous().end());
    overflowed[source] = search.overflowed() ? 1 : 0;
  });

  EncodedTable table;
  TableFiller filler(count);
  for (std::size_t source = 0; source < count; ++source) {
    progress.report("Routing", 1);
    filler.fillFrom(static_cast<std::int32_t>(source), trees[source]);
    if (overflowed[source] != 0) table.overflows.emplace_back(source);
  }
  for (std::size_t from = 0; from < count; ++from) {
    table.rows.push_back(encodeRow(filler.row(static_cast<std::int32_t>(from)), NodeNumber(from)));
  }
  return table;
}

}  // namespace

RoutingFaults buildRoutingTables(Graph& graph, const Passages& passages, const Progress& progress) {
  // Tables over the same links are equal, as with and without doors where no link has one.
  std::vector<UsableLinks> distinct;
  std::array<std::size_t, TableId::kCount> which{};
  for (std::size_t table = 0; table < TableId::kCount; ++table) {
    UsableLinks links(graph, passages, TableId::at(table));
    which[table] = static_cast<std::size_t>(std::ranges::find(distinct, links) - distinct.begin());
    if (which[table] == distinct.size()) distinct.push_back(std::move(links));
  }
  std::vector<EncodedTable> tables(distinct.size());
  parallelFor(distinct.size(), progress, "Routing", [&](std::size_t index) {
    const float share = static_cast<float>(index) / static_cast<float>(distinct.size());
    tables[index] = buildTable(distinct[index], innerProgress(progress, "Routing", share));
  });

  RoutingFaults faults;
  RowPool pool;
  for (std::size_t table = 0; table < TableId::kCount; ++table) {
    progress.report("Routing", 1);
    const EncodedTable& encoded = tables[which[table]];
    faults.queueOverflows[table] = encoded.overflows;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
      graph.nodes[node].rows[table] = pool.add(encoded.rows[node]);
    }
  }
  graph.routeBytes = std::move(pool).take();
  return faults;
}

}  // namespace nodescope
