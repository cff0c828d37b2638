#include "core/systems/nodegraph/journeys/table_story.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/agents/species.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/systems/nodegraph/explain/link_story.h"

namespace nodescope {
namespace {

class TableTeller {
 public:
  TableTeller(const MapGraphs& graphs, const TableLookup& lookup, Answer& answer)
      : graphs_(graphs), lookup_(lookup), graph_(graphs.graph(lookup.source)), answer_(answer) {}

  void tell() {
    if (graph_ == nullptr) return;
    if (lookup_.outcome == RouteOutcome::ByTable) addHops();
    if (lookup_.outcome == RouteOutcome::NoRoute) addIslands();
    if (lookup_.outcome == RouteOutcome::TableFails)
      drawNodes(lookup_.route.nodes, "As far as the table leads", colours::kBad, 4);
    if (!lookup_.shortest.empty()) addShortest();
    answer_.notes.push_back(
        fmt::format("From the {} graph, table for the {}.", nameOf(lookup_.source), lookup_.table.describe()));
  }

  void drawRoute() {
    drawNodes(lookup_.route.nodes, "The route", colours::kGood, 4);
    for (const NodeNumber node : lookup_.route.nodes) {
      overlay().labels.push_back({graph_->node(node).peek, std::to_string(graph_->label(node)), {colours::kText}});
      if (!answer_.path.empty()) animate(answer_.path.back(), graph_->node(node).origin, node);
      answer_.path.push_back(graph_->node(node).origin);
    }
    if (answer_.drawing.steps.empty()) return;
    overlay().boxes.back().mark.until = kNever;
    addKey(overlay(), {"The hull's box", colours::kHighlight, MarkerShape::Frame});
  }

 private:
  Overlay& overlay() { return answer_.drawing.overlay; }

  void drawNodes(const std::vector<NodeNumber>& nodes, std::string key, Colour colour, float pixels) {
    addKey(overlay(), {std::move(key), colour});
    for (std::size_t hop = 1; hop < nodes.size(); ++hop) {
      overlay().lines.push_back(
          {graph_->node(nodes[hop - 1]).peek, graph_->node(nodes[hop]).peek, pixels, true, {colour}});
    }
  }

  /// What lies on a hop that the table knows nothing of.
  std::string remarkOn(const GraphLink& link, TableRow& row) {
    std::vector<std::string> remarks;
    if (const EntityId id = graphs_.entityOf(lookup_.source, link))
      remarks.push_back(graphs_.site()->level->entity(id).describe());
    const auto placed = [this](NodeNumber number) {
      const GraphNode& node = graph_->node(number);
      return PlacedNode{{}, node.kind, node.origin, node.peek};
    };
    if (graphs_.site() != nullptr &&
        (fragileHulls(*graphs_.site(), placed(link.from), placed(link.to)) & bitOf(lookup_.table.hull)) != 0) {
      remarks.emplace_back("fragile (it hangs on the heading's rounding)");
      row.tone = Tone::Warning;
    }
    return listed(remarks);
  }

  /// Moves the box along one leg, a stride per step.
  void animate(Vec3 from, Vec3 to, NodeNumber node) {
    const int strides = std::clamp(static_cast<int>(glm::distance(from, to) / 32), 1, 64);
    const float lift = lookup_.table.hull == Hull::Fly ? 32 : 0;
    for (int stride = 1; stride <= strides; ++stride) {
      answer_.drawing.steps.push_back(fmt::format("To node {}", graph_->label(node)));
      const auto step = static_cast<PlaybackPosition>(answer_.drawing.steps.size());
      const Vec3 origin = raised(glm::mix(from, to, static_cast<float>(stride) / static_cast<float>(strides)), lift);
      overlay().boxes.push_back({boxOf(lookup_.table.hull).moved(origin),
                                 2,
                                 {.colour = colours::kHighlight, .from = step, .until = step + 1}});
    }
  }

  void addHops() {
    const std::vector<NodeNumber>& nodes = lookup_.route.nodes;
    Table hops{"Hops", {"Node", "Length", "Through"}};
    for (std::size_t hop = 0; hop < nodes.size(); ++hop) {
      TableRow row{
          {std::to_string(graph_->label(nodes[hop])), "", ""}, Tone::Plain, graphs_.itemOf(lookup_.source, nodes[hop])};
      if (hop > 0) {
        const GraphLink& link = *graph_->findLink(nodes[hop - 1], nodes[hop]);
        row.cells[1] = fmt::format("{:.0f}", link.weight);
        row.cells[2] = remarkOn(link, row);
      }
      hops.rows.push_back(std::move(row));
    }
    answer_.tables.push_back(std::move(hops));
  }

  void addShortest() {
    const float shortest = routeLength(*graph_, lookup_.shortest);
    const float taken = routeLength(*graph_, lookup_.route.nodes);
    if (lookup_.outcome == RouteOutcome::ByTable && taken <= shortest + 0.5F) {
      if (!answer_.drawing.clock) answer_.notes.emplace_back("The table's route is a shortest one.");
      return;
    }
    std::vector<std::string> numbers;
    for (const NodeNumber node : lookup_.shortest) numbers.push_back(std::to_string(graph_->label(node)));
    answer_.notes.push_back(
        fmt::format("The shortest route, in blue, is {:.0f} units: nodes {}.", shortest, listed(numbers, 40)));
    drawNodes(lookup_.shortest, "The shortest route", colours::kInfo, 2.5F);
  }

  void addIslands() {
    const Connectivity reach(UsableLinks(*graph_, graphs_.passages(lookup_.source), lookup_.table));
    std::array<std::size_t, 2> sizes{};
    for (std::size_t number = 0; number < graph_->nodes.size(); ++number) {
      const bool nearSide = reach.reaches(lookup_.firstNode, NodeNumber(number));
      if (!nearSide && !reach.reaches(NodeNumber(number), lookup_.lastNode)) continue;
      ++sizes[nearSide ? 0 : 1];
      overlay().markers.push_back({graph_->nodes[number].peek,
                                   nearSide ? MarkerShape::Disc : MarkerShape::Square,
                                   11,
                                   {nearSide ? colours::kGood : colours::kInfo}});
    }
    answer_.notes.push_back(fmt::format("It can reach {} (green discs); the goal's island has {} (blue squares).",
                                        counted(sizes[0], "node"), sizes[1]));
    if (sizes[0] == 1 || sizes[1] == 1) {
      answer_.notes.push_back(fmt::format(
          "The game takes node {} as the nearest to the {}, although it has no link that this monster can use.",
          graph_->label(sizes[0] == 1 ? lookup_.firstNode : lookup_.lastNode), sizes[0] == 1 ? "start" : "goal"));
    }
    addKey(overlay(), {"Reached from the start", colours::kGood, MarkerShape::Disc});
    addKey(overlay(), {"The goal's island", colours::kInfo, MarkerShape::Square});
    addKey(overlay(), {"Nearest miss", colours::kBad});
    Table table{"Nearest misses", {"Pair", "Why not"}};
    for (const NearMiss& miss : findNearMisses(graphs_, lookup_, 5)) {
      const std::string pair = fmt::format("{} → {}", graph_->label(miss.from), graph_->label(miss.to));
      const Vec3 from = graph_->node(miss.from).peek;
      const Vec3 to = graph_->node(miss.to).peek;
      table.rows.push_back({{pair, miss.why}, Tone::Plain, graphs_.itemOf(lookup_.source, miss.from)});
      overlay().lines.push_back({from, to, 3, true, {colours::kBad}});
      if (table.rows.size() == 1) overlay().labels.push_back({(from + to) * 0.5F, pair, {colours::kBad}});
    }
    answer_.tables.push_back(std::move(table));
  }

  const MapGraphs& graphs_;
  const TableLookup& lookup_;
  const Graph* graph_;
  Answer& answer_;
};

std::string tellTableFailure(const Graph* graph, const TableLookup& lookup) {
  if (lookup.route.end == RouteEnd::NoRoute) {
    return fmt::format(
        "gets no route although the links allow one: the table's entry from node {} to node {} is erased or garbled",
        graph->label(lookup.route.nodes.back()), graph->label(lookup.lastNode));
  }
  return "gets no route although the links allow one: the table is garbled, and leads " +
         std::string(lookup.route.end == RouteEnd::Loops ? "in a circle" : "where there is no link");
}

void addPathFacts(const Graph* graph, const std::vector<NodeNumber>& nodes, const std::string& prefix,
                  std::vector<Fact>& facts) {
  std::vector<double> numbers;
  for (const NodeNumber node : nodes) numbers.push_back(graph->label(node));
  facts.push_back({prefix + "nodes", numbers});
  facts.push_back(Fact::number(prefix + "length", nodes.empty() ? 0 : routeLength(*graph, nodes)));
}

}  // namespace

std::string tellLookup(const MapGraphs& graphs, const TableLookup& lookup, NodeKind kind) {
  const Graph* graph = graphs.graph(lookup.source);
  switch (lookup.outcome) {
    case RouteOutcome::ByTable:
      return fmt::format("gets from node {} to node {} in {}, {:.0f} units", graph->label(lookup.firstNode),
                         graph->label(lookup.lastNode), counted(lookup.route.nodes.size() - 1, "hop"),
                         routeLength(*graph, lookup.route.nodes));
    case RouteOutcome::NoGraph:
      return graphs.recording() != nullptr && graphs.recording()->nodes.empty()
                 ? "has no nodes to use: the map has none"
                 : "has no graph to use, because the build stops";
    case RouteOutcome::NoNodeAtStart:
      return fmt::format("sees no {} node from where it starts", nameOf(kind));
    case RouteOutcome::NoNodeAtGoal:
      return fmt::format("finds no {} node in sight of the goal", nameOf(kind));
    case RouteOutcome::NoRoute:
      return fmt::format("has no route from node {} to node {}: they are on different islands",
                         graph->label(lookup.firstNode), graph->label(lookup.lastNode));
    default:
      return tellTableFailure(graph, lookup);
  }
}

Answer answerTableRoute(const MapGraphs& graphs, const std::string& who, const TableLookup& lookup) {
  const bool found = lookup.outcome == RouteOutcome::ByTable;
  const NodeKind kind = lookup.table.hull == Hull::Fly ? NodeKind::Air : NodeKind::Land;
  Answer answer{fmt::format("{} {}.", who, tellLookup(graphs, lookup, kind)), found ? Tone::Good : Tone::Bad};
  TableTeller teller(graphs, lookup, answer);
  if (found) teller.drawRoute();
  teller.tell();
  if (found) {
    answer.notes.emplace_back(graphs.site() == nullptr
                                  ? "This is the table alone. Whether a monster arrives needs the map."
                                  : "This is the table alone. Choose a monster to see whether it arrives.");
  }
  answer.facts = factsOfLookup(graphs, lookup, lookup.outcome);
  answer.facts.push_back({"way", std::string(found ? "nodes" : "none")});
  for (const char* unknown : {"waypoints", "arrives", "seconds", "end", "blocker"})
    answer.facts.push_back({unknown, Fact::Null{}});
  return answer;
}

void addLookup(const MapGraphs& graphs, const TableLookup& lookup, Answer& answer) {
  TableTeller(graphs, lookup, answer).tell();
}

std::vector<Fact> factsOfLookup(const MapGraphs& graphs, const TableLookup& lookup, RouteOutcome outcome) {
  constexpr std::array kCodes{"straight",         "detour",          "by-table", "stuck-at-start", "no-graph",
                              "no-node-at-start", "no-node-at-goal", "no-route", "table-fails"};
  const Graph* graph = graphs.graph(lookup.source);
  std::vector<Fact> facts{{"graph", std::string(nameOf(lookup.source))},
                          {"hull", std::string(nameOf(lookup.table.hull))},
                          {"doors", lookup.table.doors},
                          {"found", outcome <= RouteOutcome::ByTable},
                          {"outcome", std::string(kCodes[static_cast<std::size_t>(outcome)])},
                          {"shortest", Fact::Null{}}};
  addPathFacts(graph, outcome == RouteOutcome::ByTable ? lookup.route.nodes : std::vector<NodeNumber>{}, {}, facts);
  if (!lookup.shortest.empty()) addPathFacts(graph, lookup.shortest, "shortest.", facts);
  return facts;
}

std::vector<NearMiss> findNearMisses(const MapGraphs& graphs, const TableLookup& lookup, std::size_t most) {
  const GraphSource source = lookup.source;
  const Graph& graph = *graphs.graph(source);
  const Connectivity reach(UsableLinks(graph, graphs.passages(source), lookup.table));
  const auto indexOf = [&](NodeNumber node) { return graphs.indexOf(graphs.itemOf(source, node)); };
  std::vector<bool> cramped;
  for (const GraphNode& node : graph.nodes) {
    cramped.push_back(graphs.site() != nullptr &&
                      isStuck(graphs.site()->world, Species::asBuilt(lookup.table.hull), node.peek));
  }
  // Each node of the near side offers its best pair. One that is in sight is nearer to working than one through a wall,
  // and one where the hull cannot even stand is far from it.
  std::vector<std::tuple<float, NodeNumber, NodeNumber>> pairs;
  for (NodeNumber from(0); from.index() < graph.nodes.size(); ++from.value) {
    if (!reach.reaches(lookup.firstNode, from)) continue;
    std::tuple best(std::numeric_limits<float>::max(), from, NodeNumber{});
    for (NodeNumber to(0); to.index() < graph.nodes.size(); ++to.value) {
      if (!reach.reaches(to, lookup.lastNode)) continue;
      const bool inSight =
          indexOf(from) && indexOf(to) && graphs.recording()->findCandidate(indexOf(from), indexOf(to)) != nullptr;
      best = std::min(best,
                      std::tuple(glm::distance(graph.node(from).peek, graph.node(to).peek) * (inSight ? 1.0F : 3.0F) *
                                     (cramped[from.index()] || cramped[to.index()] ? 3.0F : 1.0F),
                                 from, to));
    }
    pairs.push_back(best);
  }
  std::ranges::sort(pairs);
  pairs.resize(std::min(pairs.size(), most));
  std::vector<NearMiss> misses;
  for (const auto& [cost, from, to] : pairs) {
    misses.push_back(
        {from, to,
         indexOf(from) && indexOf(to) ? whyNotFor(graphs, source, indexOf(from), indexOf(to), lookup.table) : ""});
  }
  return misses;
}

}  // namespace nodescope
