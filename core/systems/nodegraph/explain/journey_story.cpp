#include "core/systems/nodegraph/explain/journey_story.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/agents/walk_drawing.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/systems/nodegraph/explain/link_entity.h"
#include "core/systems/nodegraph/explain/link_story.h"

namespace nodescope {
namespace {

class JourneyTeller {
 public:
  JourneyTeller(const MapGraphs& graphs, const Journey& journey)
      : graphs_(graphs), journey_(journey), request_(journey.request), graph_(graphs.graph(request_.source)) {}

  Answer tell() && {
    answer_.headline = fmt::format("{} {}.", request_.who, tellOutcome(graphs_, journey_));
    answer_.tone = journey_.arrives() ? Tone::Good : Tone::Bad;
    markEnd(request_.start.point, "start");
    markEnd(request_.goal.point, "goal");
    if (journey_.straight) addStraight();
    if (journey_.outcome == JourneyOutcome::ByTable) addRoute();
    if (journey_.outcome == JourneyOutcome::NoRoute) addIslands();
    if (journey_.outcome == JourneyOutcome::TableFails)
      drawNodes(journey_.route.nodes, "As far as the table leads", colours::kBad, 4);
    if (!journey_.shortest.empty()) addShortest();
    if (graph_ != nullptr) {
      answer_.notes.push_back(
          fmt::format("From the {} graph, table for the {}.", nameOf(request_.source), request_.table().describe()));
    }
    if (!request_.tableOnly) {
      answer_.notes.emplace_back(
          "Not modelled: the small detour that a monster tries round an obstacle before it uses the graph, and other "
          "monsters in its way.");
    }
    return std::move(answer_);
  }

 private:
  Overlay& overlay() { return answer_.drawing.overlay; }

  void markEnd(Vec3 point, std::string text) {
    overlay().markers.push_back({point, MarkerShape::Ring, 18, {colours::kInfo}});
    overlay().labels.push_back({point, std::move(text), {colours::kText}});
  }

  void drawNodes(const std::vector<NodeNumber>& nodes, std::string key, Colour colour, float pixels) {
    addKey(overlay(), {std::move(key), colour});
    for (std::size_t hop = 1; hop < nodes.size(); ++hop) {
      overlay().lines.push_back(
          {graph_->node(nodes[hop - 1]).peek, graph_->node(nodes[hop]).peek, pixels, true, {colour}});
    }
  }

  void addStraight() {
    const WalkStory& walk = *journey_.straight;
    if (!walk.passed()) answer_.notes.push_back(fmt::format("Going straight, it {}.", walk.outcome()));
    if (journey_.outcome == JourneyOutcome::ByTable) return;
    drawWalk(walk, {}, answer_.drawing);
    answer_.path = {walk.course.start};
    for (const Step& step : walk.footsteps) answer_.path.push_back(step.origin);
  }

  /// What a monster meets on a hop that the table knows nothing of.
  std::string remarkOn(const GraphLink& link, TableRow& row) {
    std::vector<std::string> remarks;
    if (const EntityId id = graphs_.entityOf(request_.source, link)) {
      const Entity& entity = graphs_.site()->level->entity(id);
      const Passage passage = graphs_.site()->profile.passage(entity.className());
      remarks.push_back(entity.describe());
      if (passage == Passage::Always || (passage == Passage::WithDoors && refusesMonsters(entity))) {
        answer_.tone = row.tone = Tone::Warning;
        answer_.notes.push_back(fmt::format("At run time the monster stops at {} until it is {}.", entity.describe(),
                                            passage == Passage::Always ? "broken" : "opened for it"));
      }
    }
    const auto placed = [this](NodeNumber number) {
      const GraphNode& node = graph_->node(number);
      return PlacedNode{{}, node.kind, node.origin, node.peek};
    };
    if (graphs_.site() != nullptr &&
        (fragileHulls(*graphs_.site(), placed(link.from), placed(link.to)) & bitOf(request_.rules.hull)) != 0) {
      remarks.emplace_back("fragile (it hangs on the heading's rounding)");
      row.tone = Tone::Warning;
    }
    return listed(remarks);
  }

  /// Moves the box along one leg, a stride per step.
  void animate(Vec3 from, Vec3 to, const std::string& caption) {
    const int strides = std::clamp(static_cast<int>(glm::distance(from, to) / 32), 1, 64);
    const float lift = request_.rules.hull == Hull::Fly ? 32 : 0;
    for (int stride = 1; stride <= strides; ++stride) {
      answer_.drawing.steps.push_back(caption);
      const auto step = static_cast<PlaybackPosition>(answer_.drawing.steps.size());
      const Vec3 origin = raised(glm::mix(from, to, static_cast<float>(stride) / static_cast<float>(strides)), lift);
      overlay().boxes.push_back({boxOf(request_.rules.hull).moved(origin),
                                 2,
                                 {.colour = colours::kHighlight, .from = step, .until = step + 1}});
    }
  }

  void addRoute() {
    const std::vector<NodeNumber>& nodes = journey_.route.nodes;
    Table hops{"Hops", {"Node", "Length", "Through"}};
    answer_.path = {request_.start.point};
    for (std::size_t hop = 0; hop < nodes.size(); ++hop) {
      const GraphNode& node = graph_->node(nodes[hop]);
      if (hop > 0 || !request_.tableOnly) {
        animate(answer_.path.back(), node.origin, fmt::format("To node {}", nodes[hop].value));
        answer_.path.push_back(node.origin);
      }
      TableRow row{{std::to_string(nodes[hop].value), "", ""},
                   Tone::Plain,
                   graphs_.itemOf(request_.source, nodes[hop]),
                   static_cast<PlaybackPosition>(answer_.drawing.steps.size())};
      if (hop > 0) {
        const GraphLink& link = *graph_->findLink(nodes[hop - 1], nodes[hop]);
        row.cells[1] = fmt::format("{:.0f}", link.weight);
        row.cells[2] = remarkOn(link, row);
      }
      hops.rows.push_back(std::move(row));
      overlay().labels.push_back({node.peek, std::to_string(nodes[hop].value), {colours::kText}});
    }
    drawNodes(nodes, "The route", colours::kGood, 4);
    if (!request_.tableOnly) {
      animate(answer_.path.back(), request_.goal.point, "To the goal");
      answer_.path.push_back(request_.goal.point);
      overlay().lines.push_back({request_.start.point, graph_->node(nodes.front()).peek, 2, true, {colours::kGood}});
      overlay().lines.push_back({graph_->node(nodes.back()).peek, request_.goal.point, 2, true, {colours::kGood}});
    }
    if (!answer_.drawing.steps.empty()) {
      overlay().boxes.back().mark.until = kNever;
      addKey(overlay(), {"The hull's box", colours::kHighlight, MarkerShape::Frame});
    }
    answer_.tables.push_back(std::move(hops));
  }

  void addShortest() {
    const float shortest = routeLength(*graph_, journey_.shortest);
    const float taken = routeLength(*graph_, journey_.route.nodes);
    if (journey_.outcome == JourneyOutcome::ByTable && taken <= shortest + 0.5F) {
      answer_.notes.emplace_back("The table's route is a shortest one.");
      return;
    }
    std::vector<std::string> numbers;
    for (const NodeNumber node : journey_.shortest) numbers.push_back(std::to_string(node.value));
    answer_.notes.push_back(
        fmt::format("The shortest route, in blue, is {:.0f} units: nodes {}.", shortest, listed(numbers, 40)));
    drawNodes(journey_.shortest, "The shortest route", colours::kInfo, 2.5F);
  }

  void addIslands() {
    const Connectivity reach(UsableLinks(*graph_, graphs_.passages(request_.source), request_.table()));
    std::array<std::size_t, 2> sizes{};
    for (std::size_t number = 0; number < graph_->nodes.size(); ++number) {
      const bool nearSide = reach.reaches(journey_.firstNode, NodeNumber(number));
      if (!nearSide && !reach.reaches(NodeNumber(number), journey_.lastNode)) continue;
      ++sizes[nearSide ? 0 : 1];
      overlay().markers.push_back({graph_->nodes[number].peek,
                                   nearSide ? MarkerShape::Disc : MarkerShape::Square,
                                   11,
                                   {nearSide ? colours::kGood : colours::kInfo}});
    }
    answer_.notes.push_back(fmt::format("It can reach {} (green discs); the goal's island has {} (blue squares).",
                                        counted(sizes[0], "node"), sizes[1]));
    addKey(overlay(), {"Reached from the start", colours::kGood, MarkerShape::Disc});
    addKey(overlay(), {"The goal's island", colours::kInfo, MarkerShape::Square});
    addKey(overlay(), {"Nearest miss", colours::kBad});
    Table table{"Nearest misses", {"Pair", "Why not"}};
    for (const NearMiss& miss : findNearMisses(graphs_, journey_, 5)) {
      const std::string pair = fmt::format("{} → {}", miss.from.value, miss.to.value);
      const Vec3 from = graph_->node(miss.from).peek;
      const Vec3 to = graph_->node(miss.to).peek;
      table.rows.push_back({{pair, miss.why}, Tone::Plain, graphs_.itemOf(request_.source, miss.from)});
      overlay().lines.push_back({from, to, 3, true, {colours::kBad}});
      if (table.rows.size() == 1) overlay().labels.push_back({(from + to) * 0.5F, pair, {colours::kBad}});
    }
    answer_.tables.push_back(std::move(table));
  }

  const MapGraphs& graphs_;
  const Journey& journey_;
  const JourneyRequest& request_;
  const Graph* graph_;
  Answer answer_;
};

std::string tellTableFailure(const Journey& journey) {
  if (journey.route.end == RouteEnd::NoRoute) {
    return fmt::format(
        "gets no route although the links allow one: the table's entry from node {} to node {} is erased or garbled",
        journey.route.nodes.back().value, journey.lastNode.value);
  }
  return "gets no route although the links allow one: the table is garbled, and leads " +
         std::string(journey.route.end == RouteEnd::Loops ? "in a circle" : "where there is no link");
}

}  // namespace

std::string_view codeOf(JourneyOutcome outcome) {
  return std::array{
      "straight",         "by-table",        "stuck-at-start", "no-graph",
      "no-node-at-start", "no-node-at-goal", "no-route",       "table-fails"}[static_cast<std::size_t>(outcome)];
}

std::string tellOutcome(const MapGraphs& graphs, const Journey& journey) {
  const std::string_view kind = nameOf(journey.request.rules.nodes);
  switch (journey.outcome) {
    case JourneyOutcome::Straight:
      return "goes straight there, without the graph";
    case JourneyOutcome::ByTable:
      return fmt::format("gets from node {} to node {} in {}, {:.0f} units", journey.firstNode.value,
                         journey.lastNode.value, counted(journey.route.nodes.size() - 1, "hop"),
                         routeLength(*graphs.graph(journey.request.source), journey.route.nodes));
    case JourneyOutcome::StuckAtStart:
      return "cannot move: its box starts inside a clip hull";
    case JourneyOutcome::NoGraph:
      return "has no graph to use, because the build stops";
    case JourneyOutcome::NoNodeAtStart:
      return fmt::format("sees no {} node from where it starts", kind);
    case JourneyOutcome::NoNodeAtGoal:
      return fmt::format("finds no {} node in sight of the goal", kind);
    case JourneyOutcome::NoRoute:
      return fmt::format("has no route from node {} to node {}: they are on different islands", journey.firstNode.value,
                         journey.lastNode.value);
    case JourneyOutcome::TableFails:
      break;
  }
  return tellTableFailure(journey);
}

Answer answerJourney(const MapGraphs& graphs, const Journey& journey) {
  return JourneyTeller(graphs, journey).tell();
}

std::vector<NearMiss> findNearMisses(const MapGraphs& graphs, const Journey& journey, std::size_t most) {
  const GraphSource source = journey.request.source;
  const Graph& graph = *graphs.graph(source);
  const Connectivity reach(UsableLinks(graph, graphs.passages(source), journey.request.table()));
  const auto indexOf = [&](NodeNumber node) { return graphs.indexOf(graphs.itemOf(source, node)); };
  // Each node of the near side offers its best pair. One that is in sight is nearer to working than one through a wall.
  std::vector<std::tuple<float, NodeNumber, NodeNumber>> pairs;
  for (NodeNumber from(0); from.index() < graph.nodes.size(); ++from.value) {
    if (!reach.reaches(journey.firstNode, from)) continue;
    std::tuple best(std::numeric_limits<float>::max(), from, NodeNumber{});
    for (NodeNumber to(0); to.index() < graph.nodes.size(); ++to.value) {
      if (!reach.reaches(to, journey.lastNode)) continue;
      const bool inSight =
          indexOf(from) && indexOf(to) && graphs.recording()->findCandidate(indexOf(from), indexOf(to)) != nullptr;
      best = std::min(
          best,
          std::tuple(glm::distance(graph.node(from).peek, graph.node(to).peek) * (inSight ? 1.0F : 3.0F), from, to));
    }
    pairs.push_back(best);
  }
  std::ranges::sort(pairs);
  pairs.resize(std::min(pairs.size(), most));
  std::vector<NearMiss> misses;
  for (const auto& [cost, from, to] : pairs) {
    misses.push_back({from, to,
                      indexOf(from) && indexOf(to)
                          ? whyNotFor(graphs, source, indexOf(from), indexOf(to), journey.request.table())
                          : ""});
  }
  return misses;
}

}  // namespace nodescope
