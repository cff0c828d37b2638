#include "core/systems/nodegraph/explain/table_views.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/routing/path_search.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/systems/nodegraph/explain/hop_tree.h"

namespace nodescope {
namespace {

constexpr float kEyeHeight = 64;

/// Draws a search so that each node's ring, distance and way back are replaced when it is improved.
class SearchPainter {
 public:
  SearchPainter(const TableView& view, Answer& answer)
      : view_(view),
        graph_(view.graph()),
        drawing_(answer.drawing),
        latest_(graph_.nodes.size()),
        settled_(graph_.nodes.size()) {}

  void expand(const SearchMove& move, Table& table) {
    drawing_.steps.push_back(fmt::format("Settle node {} at {:.0f} units", graph_.label(move.node), move.distance));
    settled_[move.node.index()] = true;
    const Vec3 position = graph_.node(move.node).peek;
    drawing_.overlay.markers.push_back({position, MarkerShape::Disc, 10, {.colour = colours::kGood, .from = now()}});
    drawing_.overlay.markers.push_back(
        {position, MarkerShape::Ring, 24, {.colour = colours::kHighlight, .from = now(), .until = now() + 1}});
    if (const auto& latest = latest_[move.node.index()]) drawing_.overlay.markers[latest->ring].mark.until = now();
    table.rows.push_back({{std::to_string(graph_.label(move.node)), fmt::format("{:.0f}", move.distance)},
                          Tone::Plain,
                          view_.graphs.itemOf(view_.source, move.node),
                          now()});
  }

  void improve(const SearchMove& move) {
    Overlay& overlay = drawing_.overlay;
    auto& latest = latest_[move.node.index()];
    if (latest)
      overlay.markers[latest->ring].mark.until = overlay.lines[latest->line].mark.until =
          overlay.labels[latest->line].mark.until = now();
    latest = Drawn{overlay.markers.size(), overlay.lines.size()};
    const bool dropped = move.kind == SearchMove::Kind::Dropped;
    const Vec3 position = graph_.node(move.node).peek;
    overlay.markers.push_back(
        {position, MarkerShape::Ring, 14, {.colour = dropped ? colours::kBad : colours::kWarning, .from = now()}});
    overlay.lines.push_back(
        {graph_.node(move.from).peek, position, 1.5F, false, {.colour = colours::kInfo, .from = now()}});
    overlay.labels.push_back(
        {position, fmt::format("{:.0f}", move.distance), {.colour = colours::kText, .from = now()}});
    if (dropped) drawing_.steps.back() += fmt::format("; the full queue drops node {}", graph_.label(move.node));
  }

  bool isSettled(NodeNumber node) const { return settled_[node.index()]; }
  PlaybackPosition now() const { return static_cast<PlaybackPosition>(drawing_.steps.size()); }

 private:
  struct Drawn {
    std::size_t ring;
    std::size_t line;  ///< Its label has the same index.
  };
  const TableView& view_;
  const Graph& graph_;
  Drawing& drawing_;
  std::vector<std::optional<Drawn>> latest_;
  std::vector<bool> settled_;
};

}  // namespace

Answer answerSearch(const TableView& view, NodeNumber from, NodeNumber to) {
  const UsableLinks links = view.links();
  PathSearch search(links, kGameQueueSize);
  std::vector<SearchMove> moves;
  search.run(from, &moves);

  Answer answer;
  Table table{"Settled, in order", {"Node", "Distance"}};
  SearchPainter painter(view, answer);
  for (const SearchMove& move : moves) {
    if (painter.isSettled(to)) break;
    if (move.kind != SearchMove::Kind::Expanded) {
      painter.improve(move);
    } else if (!painter.isSettled(move.node)) {
      painter.expand(move, table);
    }
  }
  const std::vector<NodeNumber> path = search.pathTo(to);
  for (const NodeNumber node : path) {
    const Vec3 position = view.graph().node(node).peek;
    if (!answer.path.empty()) {
      answer.drawing.overlay.lines.push_back(
          {answer.path.back(), position, 4, true, {.colour = colours::kGood, .from = painter.now()}});
    }
    answer.path.push_back(position);
  }
  answer.tone = path.empty() ? Tone::Bad : Tone::Good;
  answer.headline = fmt::format("The search settles {}, and {}.", counted(table.rows.size(), "node"),
                                path.empty() ? fmt::format("never reaches node {}", view.graph().label(to))
                                             : fmt::format("reaches node {} at {:.0f} units", view.graph().label(to),
                                                           search.distance(to.index())));
  answer.drawing.overlay.keys = {{"Settled", colours::kGood, MarkerShape::Disc},
                                 {"Frontier, with its distance", colours::kWarning, MarkerShape::Ring},
                                 {"The best way so far", colours::kInfo}};
  if (!path.empty()) answer.drawing.overlay.keys.push_back({"The route", colours::kGood});
  answer.notes = {"Green discs are settled, amber rings are the frontier, and numbers are distances.",
                  "From the " + view.describe() + "."};
  answer.tables.push_back(std::move(table));
  return answer;
}

Answer answerRow(const TableView& view, NodeNumber from) {
  const Graph& graph = view.graph();
  Answer answer;
  Table table{"Runs", {"Bytes", "Targets", "Next node"}};
  for (const RowRun& run : readRuns(graph, view.table, from)) {
    const int last = run.firstTarget + run.targets - 1;
    const std::int8_t* bytes = &graph.routeBytes[run.offset];
    const bool garbled =
        last >= std::ssize(graph.nodes) || (run.next && run.next != from && graph.findLink(from, run.next) == nullptr);
    const std::string next = !run.next          ? "the target itself"
                             : run.next == from ? "no route"
                                                : std::to_string(graph.label(run.next));
    table.rows.push_back({{run.next ? fmt::format("{}, {}", int{bytes[0]}, int{bytes[1]}) : std::to_string(bytes[0]),
                           run.targets == 1 ? std::to_string(last) : fmt::format("{}–{}", run.firstTarget, last),
                           garbled ? next + " (garbled)" : next},
                          garbled ? Tone::Bad : Tone::Plain,
                          run.next ? view.graphs.itemOf(view.source, run.next) : Item{}});
  }
  const NextHops hops = decodeRow(graph, view.table, from);
  drawHopTree(graph, view.table, from, answer.drawing.overlay);
  answer.drawing.overlay.markers.push_back({graph.node(from).peek, MarkerShape::Ring, 20, {colours::kHighlight}});
  answer.headline = fmt::format("Node {} has routes to {} of {} other nodes.", graph.label(from),
                                std::ssize(hops) - std::ranges::count(hops, from.value), hops.size() - 1);
  answer.notes = {"Each route has the colour of its first hop.",
                  fmt::format("From the {}; the row starts at route byte {}.", view.describe(),
                              graph.node(from).rows[view.table.index()])};
  if (view.source == GraphSource::Rebuilt && view.graphs.recording()->keepsOtherLabels())
    answer.notes.emplace_back("Bytes and targets are in the game's new numbering, which Edit, Renumber nodes shows.");
  answer.tables.push_back(std::move(table));
  return answer;
}

Answer answerIslands(const TableView& view) {
  const Graph& graph = view.graph();
  const UsableLinks links = view.links();
  const Connectivity reach(links);
  Answer answer;
  Overlay& overlay = answer.drawing.overlay;
  Table table{"Islands", {"Island", "Nodes", "Such as"}};
  for (const auto& island : reach.islands()) {
    if (!isFor(view.table.hull, graph.node(island.front()).kind)) continue;
    const Colour colour = island.size() > 1 ? colourOfGroup(table.rows.size()) : colours::kMuted;
    const std::string name = std::to_string(table.rows.size() + 1);
    std::vector<std::string> numbers;
    for (const NodeNumber node : island) {
      const Vec3 position = graph.node(node).peek;
      if (numbers.size() < 3) numbers.push_back(std::to_string(graph.label(node)));
      overlay.markers.push_back(
          {position, MarkerShape::Disc, 11, {.colour = colour, .item = view.graphs.itemOf(view.source, node)}});
      for (const UsableLinks::Edge& edge : links.from(node.index())) {
        const bool leaves = reach.groupOf(NodeNumber(edge.to)) != reach.groupOf(node);
        overlay.lines.push_back({position, graph.nodes[edge.to].peek, 2, leaves, {leaves ? colours::kMuted : colour}});
      }
    }
    if (island.size() > 1) overlay.labels.push_back({graph.node(island.front()).peek, "island " + name, {colour}});
    table.rows.push_back({{name, std::to_string(island.size()), listed(numbers)},
                          Tone::Plain,
                          view.graphs.itemOf(view.source, island.front())});
  }
  answer.headline = fmt::format("{} for the {}.", counted(table.rows.size(), "island"), view.table.describe());
  overlay.keys = {{"Islands, in a colour each", colourOfGroup(0), MarkerShape::Disc},
                  {"A lone node, or a link that leads out one way", colours::kMuted}};
  answer.notes = {"Within an island every node reaches every other. Grey arrows lead out one way only.",
                  "From the " + view.describe() + "."};
  answer.tables.push_back(std::move(table));
  return answer;
}

Answer answerCover(const TableView& view, NodeNumber from, Vec3 threat) {
  const Graph& graph = view.graph();
  const Vec3 eye = raised(threat, kEyeHeight);
  Answer answer;
  Overlay& overlay = answer.drawing.overlay;
  std::vector<std::pair<float, NodeNumber>> hidden;
  std::size_t reachable = 0;
  for (NodeNumber node(0); node.index() < graph.nodes.size(); ++node.value) {
    const TableRoute route = followTable(graph, view.table, from, node);
    if (route.end != RouteEnd::Arrives) continue;
    ++reachable;
    const Vec3 head = raised(graph.node(node).origin, kEyeHeight);
    const bool seen = view.graphs.site()->world.sight(head, eye).fraction == 1;
    overlay.markers.push_back({graph.node(node).peek,
                               seen ? MarkerShape::Cross : MarkerShape::Square,
                               12,
                               {seen ? colours::kBad : colours::kGood}});
    if (seen) overlay.lines.push_back({eye, head, 1, false, {Colour::fromHex(0xFF6A3D, 110)}});
    if (!seen) hidden.emplace_back(routeLength(graph, route.nodes), node);
  }
  std::ranges::sort(hidden);
  Table table{"Hidden nodes, nearest first", {"Node", "Route"}};
  for (const auto& [length, node] : hidden) {
    table.rows.push_back({{std::to_string(graph.label(node)), fmt::format("{:.0f}", length)},
                          Tone::Plain,
                          view.graphs.itemOf(view.source, node)});
  }
  overlay.markers.push_back({eye, MarkerShape::Diamond, 16, {colours::kBad}});
  overlay.labels.push_back({eye, "threat", {colours::kBad}});
  overlay.markers.push_back({graph.node(from).peek, MarkerShape::Ring, 22, {colours::kInfo}});
  answer.headline = fmt::format("{} of the {} nodes that can be reached from node {} are hidden from the threat.",
                                hidden.size(), reachable, graph.label(from));
  answer.tone = hidden.empty() ? Tone::Bad : Tone::Good;
  overlay.keys = {{"Hidden from the threat", colours::kGood, MarkerShape::Square},
                  {"Seen by the threat", colours::kBad, MarkerShape::Cross},
                  {"The soldier's node", colours::kInfo, MarkerShape::Ring}};
  answer.notes = {"Green squares are hidden and orange crosses are seen, with both eyes 64 units up.",
                  "From the " + view.describe() + "."};
  answer.tables.push_back(std::move(table));
  return answer;
}

}  // namespace nodescope
