#include "core/nodegraph/routing/route_rows.h"

#include <algorithm>
#include <optional>

namespace nodescope {

namespace {

std::optional<std::int8_t> stepByte(int from, int next, int count) {
  for (const int wrap : {0, count, -count}) {
    const int step = next - from + wrap;
    if (step >= -128 && step <= 127) return static_cast<std::int8_t>(step);
  }
  return std::nullopt;
}

}  // namespace

bool hopFits(NodeNumber from, NodeNumber next, std::size_t nodeCount) {
  return stepByte(from.value, next.value, static_cast<int>(nodeCount)).has_value();
}

RowBytes encodeRow(std::span<const std::int16_t> nextHops, NodeNumber from, RowCoding coding) {
  const auto count = static_cast<int>(nextHops.size());
  RowBytes bytes;
  bool afterStraight = false;
  for (int first = 0, length = 0; first < count; first += length) {
    const int next = nextHops[first];
    const bool repeatsAtOnce = first + 1 < count && nextHops[first + 1] == next;
    length = 1;
    const auto step = stepByte(from.value, next, count);
    if (next == first && ((!afterStraight && !repeatsAtOnce) || (coding == RowCoding::Sound && !step))) {
      while (length < 128 && first + length < count && nextHops[first + length] == first + length) ++length;
      bytes.push_back(static_cast<std::int8_t>(-length));
      afterStraight = true;
      continue;
    }
    while (length < 127 && first + length < count && nextHops[first + length] == next) ++length;
    bytes.push_back(static_cast<std::int8_t>(length - 1));
    afterStraight = false;
    if (step) bytes.push_back(*step);
  }
  return bytes;
}

std::vector<RowRun> readRuns(const Graph& graph, TableId table, NodeNumber from) {
  const auto count = static_cast<int>(graph.nodes.size());
  const RowBytes& bytes = graph.routeBytes;
  std::vector<RowRun> runs;
  std::size_t offset = graph.node(from).rows[table.index()];
  for (int target = 0; target < count && offset < bytes.size(); target += runs.back().targets) {
    if (bytes[offset] < 0) {
      runs.push_back({offset, target, -bytes[offset]});
      offset += 1;
    } else {
      if (offset + 1 == bytes.size()) break;
      const int next = ((from.value + bytes[offset + 1]) % count + count) % count;
      runs.push_back({offset, target, bytes[offset] + 1, NodeNumber(next)});
      offset += 2;
    }
  }
  return runs;
}

NextHops decodeRow(const Graph& graph, TableId table, NodeNumber from) {
  NextHops hops(graph.nodes.size(), static_cast<std::int16_t>(from.value));
  for (const RowRun& run : readRuns(graph, table, from)) {
    const int end = std::min(run.firstTarget + run.targets, static_cast<int>(hops.size()));
    for (int target = run.firstTarget; target < end; ++target) {
      hops[target] = static_cast<std::int16_t>(run.next ? run.next.value : target);
    }
  }
  return hops;
}

NodeNumber nextHop(const Graph& graph, TableId table, NodeNumber from, NodeNumber to) {
  for (const RowRun& run : readRuns(graph, table, from)) {
    if (to.value < run.firstTarget + run.targets) return run.next ? run.next : to;
  }
  return from;
}

TableRoute followTable(const Graph& graph, TableId table, NodeNumber from, NodeNumber to) {
  TableRoute route{RouteEnd::Arrives, {from}};
  std::vector<bool> visited(graph.nodes.size());
  for (NodeNumber here = from; here != to; here = route.nodes.back()) {
    visited[here.index()] = true;
    const NodeNumber next = nextHop(graph, table, here, to);
    if (next == here) return {RouteEnd::NoRoute, std::move(route.nodes)};
    route.nodes.push_back(next);
    if (visited[next.index()]) return {RouteEnd::Loops, std::move(route.nodes)};
  }
  return route;
}

float routeLength(const Graph& graph, std::span<const NodeNumber> nodes) {
  float length = 0;
  for (std::size_t hop = 1; hop < nodes.size(); ++hop) {
    length += glm::length(Vec2(graph.node(nodes[hop]).origin - graph.node(nodes[hop - 1]).origin));
  }
  return length;
}

}  // namespace nodescope
