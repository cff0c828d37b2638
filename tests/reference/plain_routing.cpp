#include <algorithm>

#include "core/nodegraph/routing/route_rows.h"
#include "core/nodegraph/routing/usable_links.h"
#include "tests/reference/plain_builder.h"

namespace nodescope::reference {
namespace {

struct Queue {
  using Entry = std::pair<float, int>;
  std::vector<Entry> heap;

  void add(Entry entry) {
    if (heap.size() == 100) return;
    heap.push_back(entry);
    for (std::size_t at = heap.size() - 1; at > 0 && heap[(at - 1) / 2].first > heap[at].first; at = (at - 1) / 2) {
      std::swap(heap[at], heap[(at - 1) / 2]);
    }
  }
  Entry take() {
    const Entry top = heap.front();
    heap.front() = heap.back();
    heap.pop_back();
    for (std::size_t at = 0, child = 1; child < heap.size(); at = child, child = 2 * at + 1) {
      if (child + 1 < heap.size() && heap[child + 1].first < heap[child].first) ++child;
      if (heap[child].first >= heap[at].first) break;
      std::swap(heap[at], heap[child]);
    }
    return top;
  }
};

std::vector<int> findPath(const Graph& graph, std::span<const Passage> passages, TableId table, int from, int to) {
  std::vector<float> best(graph.nodes.size(), -1);
  std::vector<int> previous(graph.nodes.size());
  best[from] = 0;
  Queue queue{{{0, from}}};
  while (!queue.heap.empty()) {
    const auto [distance, node] = queue.take();
    if (node == to) break;
    for (const GraphLink& link : graph.linksOf(NodeNumber(node))) {
      if (!isUsable(link.bits, passages[graph.indexOf(link)], table)) continue;
      const double sum = double{distance} + link.weight;
      float& known = best[link.to.index()];
      if (known >= 0 && sum >= known - 0.001) continue;
      known = static_cast<float>(sum);
      previous[link.to.index()] = node;
      queue.add({known, link.to.value});
    }
  }
  std::vector<int> path;
  if (best[to] < 0 || from == to) return path;
  for (path.push_back(to); path.back() != from;) path.push_back(previous[path.back()]);
  std::ranges::reverse(path);
  return path;
}

std::vector<NextHops> fillTable(const Graph& graph, std::span<const Passage> passages, TableId table) {
  const auto count = static_cast<std::int16_t>(graph.nodes.size());
  std::vector<NextHops> next(count, NextHops(count, -1));
  for (std::int16_t from = 0; from < count; ++from) {
    for (std::int16_t to = count; to-- > 0;) {
      if (next[from][to] != -1) continue;
      const std::vector<int> path = findPath(graph, passages, table, from, to);
      for (std::size_t early = 0; early < path.size(); ++early) {
        for (std::size_t late = early + 1; late < path.size(); ++late)
          next[path[early]][path[late]] = static_cast<std::int16_t>(path[early + 1]);
      }
      if (path.empty()) std::tie(next[from][to], next[to][from]) = std::pair(from, to);
    }
  }
  return next;
}

}  // namespace

void routePlainly(Graph& graph, std::span<const Passage> passages) {
  RowBytes& pool = graph.routeBytes;
  for (std::size_t table = 0; table < TableId::kCount; ++table) {
    const std::vector<NextHops> next = fillTable(graph, passages, TableId::at(table));
    for (std::size_t from = 0; from < next.size(); ++from) {
      const RowBytes row = encodeRow(next[from], NodeNumber(from));
      const auto last = pool.empty() ? pool.end() : pool.end() - 1;
      const auto shared = std::search(pool.begin(), last, row.begin(), row.end());
      const bool found = shared != last;
      graph.nodes[from].rows[table] = static_cast<std::uint32_t>((found ? shared : pool.end()) - pool.begin());
      if (!found) pool.insert(pool.end(), row.begin(), row.end());
    }
  }
}

}  // namespace nodescope::reference
