#include "core/systems/nodegraph/explain/monster_story.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "core/agents/floor_flood.h"
#include "core/agents/journey.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"

namespace nodescope {
namespace {

NodeNumber startingNode(const MapGraphs& graphs, const Monster& monster) {
  const Graph* graph = graphs.graph(graphs.inGame());
  return graph == nullptr ? NodeNumber()
                          : nearestVisibleNode(*graph, graphs.site(), monster.rules.nodes, monster.origin);
}

/// Level samples that follow each other along x become one strip, which keeps a large floor to a few polygons.
void shadeFloor(std::vector<Vec3> samples, Colour colour, Overlay& overlay) {
  constexpr float kHalf = FloorFlood::kSpacing / 2;
  std::ranges::sort(samples, {}, [](const Vec3& at) { return std::tuple(at.y, std::round(at.z), at.x); });
  const auto isGap = [](const Vec3& a, const Vec3& b) {
    return a.y != b.y || std::round(a.z) != std::round(b.z) || b.x - a.x > FloorFlood::kSpacing + 1;
  };
  for (auto first = samples.begin(); first != samples.end();) {
    auto last = std::adjacent_find(first, samples.end(), isGap);
    if (last == samples.end()) --last;
    const Vec3 low = *first + Vec3{-kHalf, -kHalf, 1};
    const Vec3 high = *last + Vec3{kHalf, kHalf, 1};
    overlay.polygons.push_back(
        {{low, {high.x, low.y, low.z}, {high.x, high.y, low.z}, {low.x, high.y, low.z}}, {colour}});
    first = last + 1;
  }
}

/// By node number. The table decides, since that is what the monster follows.
std::vector<bool> routedNodes(const Graph& graph, TableId table, NodeNumber start, const Progress& progress) {
  std::vector<bool> routed(graph.nodes.size());
  for (NodeNumber node(0); start && node.index() < routed.size(); ++node.value) {
    progress.checkCancelled();
    routed[node.index()] = followTable(graph, table, start, node).end == RouteEnd::Arrives;
  }
  return routed;
}

void addFloor(const Site& site, const Graph& graph, const Monster& monster, const std::vector<bool>& routed,
              Answer& answer, const Progress& progress) {
  const FloorFlood flood = floodFloor(site, monster.rules.body(), std::array{monster.origin}, progress);
  std::vector<NodeNumber> nearest(flood.cells.size());
  parallelFor(nearest.size(), progress, "Looking for nodes", [&](std::size_t cell) {
    nearest[cell] = nearestVisibleNode(graph, &site, NodeKind::Land, flood.cells[cell].origin);
  });
  std::vector<Vec3> reached;
  std::vector<Vec3> missed;
  for (std::size_t cell = 0; cell < nearest.size(); ++cell) {
    (nearest[cell] && routed[nearest[cell].index()] ? reached : missed).push_back(flood.cells[cell].origin);
  }
  answer.tables.front().rows.push_back(
      {{"Floor", nearest.empty()
                     ? "it cannot take a step from where it stands"
                     : fmt::format("routes lead to {}% (green) of the floor that its hull could walk with "
                                   "every door open{}",
                                   100 * reached.size() / nearest.size(), missed.empty() ? "" : "; the rest is amber")},
       reached.empty() ? Tone::Bad : Tone::Plain});
  Overlay& overlay = answer.drawing.overlay;
  if (!reached.empty()) addKey(overlay, {"Floor that it has a route to", colours::kGood, MarkerShape::Square});
  if (!missed.empty()) addKey(overlay, {"Floor that it fits, with no route", colours::kWarning, MarkerShape::Square});
  shadeFloor(std::move(reached), faded(colours::kGood, 80), overlay);
  shadeFloor(std::move(missed), faded(colours::kWarning, 80), overlay);
}

}  // namespace

std::string describeSize(Hull hull) {
  const Vec3 size = boxOf(hull).size();
  return fmt::format("{} × {} × {}", size.x, size.y, size.z);
}

void addMonster(const MapGraphs& graphs, const Monster& monster, Answer& answer) {
  const MonsterClass& rules = monster.rules;
  Overlay& overlay = answer.drawing.overlay;
  Table table{"How it gets about"};
  table.rows.push_back({{"Class", displayText(monster.className)}});
  table.rows.push_back({{"Hull", fmt::format("{}, {}{}", nameOf(rules.hull), describeSize(rules.hull),
                                             rules.body() == rules.hull ? "" : "; its body is smaller")}});
  table.rows.push_back({{"Opens doors", rules.opensDoors ? "yes" : "no"}});
  overlay.boxes.push_back({boxOf(rules.hull).moved(monster.origin), 2, {colours::kInfo}});
  addKey(overlay, {"Its hull", colours::kInfo, MarkerShape::Frame});
  if (isStuck(graphs.site()->world, rules, monster.origin))
    table.rows.push_back({{"Stuck", "its box starts inside a clip hull"}, Tone::Bad});

  if (const NodeNumber node = startingNode(graphs, monster)) {
    const Vec3 position = graphs.graph(graphs.inGame())->node(node).peek;
    table.rows.push_back({{"Nearest node", fmt::format("node {}, {:.0f} units away", node.value,
                                                       glm::distance(position, monster.origin))},
                          Tone::Plain,
                          graphs.itemOf(graphs.inGame(), node)});
    overlay.lines.push_back({monster.origin, position, 2.5F, true, {colours::kHighlight}});
    overlay.labels.push_back({position, fmt::format("nearest node: {}", node.value), {colours::kHighlight}});
    addKey(overlay, {"To its nearest node", colours::kHighlight});
  } else {
    table.rows.push_back({{"Nearest node", graphs.graph(graphs.inGame()) == nullptr
                                               ? "none, because the build stops"
                                               : fmt::format("it sees no {} node", nameOf(rules.nodes))},
                          Tone::Bad});
  }
  answer.tables.insert(answer.tables.begin(), std::move(table));
}

void addReach(const MapGraphs& graphs, const Monster& monster, Answer& answer, const Progress& progress) {
  const Graph* graph = graphs.graph(graphs.inGame());
  if (graph == nullptr) return;
  const std::vector<bool> routed = routedNodes(*graph, monster.table(), startingNode(graphs, monster), progress);
  Overlay& overlay = answer.drawing.overlay;
  for (std::size_t node = 0; node < routed.size(); ++node) {
    if (!routed[node]) continue;
    overlay.markers.push_back({graph->nodes[node].peek, MarkerShape::Disc, 6, {colours::kGood}});
    addKey(overlay, {"A node that it has a route to", colours::kGood, MarkerShape::Disc});
  }
  answer.tables.front().rows.push_back(
      {{"Reaches", fmt::format("{} of {} {} nodes", std::ranges::count(routed, true),
                               std::ranges::count(graph->nodes, monster.rules.nodes, &GraphNode::kind),
                               nameOf(monster.rules.nodes))}});
  if (monster.rules.nodes == NodeKind::Land) addFloor(*graphs.site(), *graph, monster, routed, answer, progress);
}

}  // namespace nodescope
