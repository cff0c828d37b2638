#include "core/systems/waypoints/system/route_story.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/model/routing_form.h"
#include "core/model/search_drawing.h"
#include "core/systems/waypoints/system/no_route.h"
#include "core/systems/waypoints/system/waypoint_overlay.h"

namespace nodescope::waypoints {
namespace {

NodeId findEnd(const View& view, const std::string& text, const Traveller& traveller, std::vector<std::string>& notes) {
  if (text.empty()) refuse("a route needs a start and a goal");
  const Location place = view.locate(text).value();
  if (place.item.kind == ItemKind::Node) return NodeId(place.item.index);
  const NodeId node = nearestNode(view, place.bounds.centre(), traveller);
  if (const Entity* entity =
          place.item.kind == ItemKind::Entity ? &view.level()->entity(EntityId(place.item.index)) : nullptr;
      entity != nullptr && entity->className().starts_with("npc_") && !view.travellerOf(*entity))
    notes.push_back(
        fmt::format("The size and moves of {} are not known. Choose its hull.", displayText(entity->className())));
  notes.push_back(fmt::format("Node {} stands for {}, which is {:.0f} units from it. That stretch is not tested.",
                              node.value, displayText(text),
                              glm::distance(place.bounds.centre(), view.network->position(node, traveller.hull))));
  return node;
}

struct Search {
  Search(const View& view, const Traveller& traveller, NodeId from, NodeId to) {
    const Network& network = *view.network;
    const Vec3 goal = network.position(to, traveller.hull);
    const auto neighbours = [&](std::uint32_t index, const auto& reach) {
      const NodeId node(index);
      for (const LinkId link : network.linksAt(node)) {
        if (const Passage passage = network.passage(link, node, traveller))
          reach(itemOf(view.graph().link(link).other(node)).index, passage.cost);
      }
    };
    result.run(
        view.graph().nodes.size(), itemOf(from).index, itemOf(to).index, neighbours,
        [&](std::uint32_t node) { return glm::distance(network.position(NodeId(node), traveller.hull), goal); },
        [&](const SearchStep& step) { steps.push_back(step); });
    path = result.pathTo(itemOf(to).index);
  }

  AStar result;
  std::vector<SearchStep> steps;
  std::vector<std::uint32_t> path;
};

/// Adds the route's legs, and gives its length.
float addLegs(const View& view, const Traveller& traveller, const Search& search, Answer& answer, Overlay& result) {
  Table table{"Route", {"Leg", "Move", "Length", "Flags"}};
  float length = 0;
  for (std::size_t leg = 1; leg < search.path.size(); ++leg) {
    const NodeId from(search.path[leg - 1]);
    const NodeId to(search.path[leg]);
    const LinkId link = view.network->findLink(from, to);
    const Passage passage = view.network->passage(link, from, traveller);
    const LinkFlags flags = view.network->flags(link);
    length += passage.length;
    table.rows.push_back({{fmt::format("{} → {}", from.value, to.value), describeMoves(passage.move),
                           fmt::format("{:.0f}", passage.length), flags == 0 ? "" : describeFlags(flags)},
                          Tone::Plain,
                          itemOf(link)});
    result.lines.push_back({raised(view.at(from), 4),
                            raised(view.at(to), 4),
                            5,
                            true,
                            {passage.move == kWalk ? colours::kHighlight : colourOfMove(passage.move)}});
    if (passage.move != kWalk && passage.move != kFly) {
      result.labels.push_back(
          {(view.at(from) + view.at(to)) * 0.5F, describeMoves(passage.move), {colourOfMove(passage.move)}});
    }
    if ((flags & kPrecise) != 0)
      answer.notes.push_back(
          fmt::format("From node {} to {} it keeps to the link and cuts no corner.", from.value, to.value));
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
  return length;
}

}  // namespace

NodeId nearestNode(const View& view, Vec3 point, const Traveller& traveller) {
  NodeId best;
  std::pair<bool, float> bestRank;
  for (std::size_t index = 0; index < view.graph().nodes.size(); ++index) {
    const NodeId node(index);
    const bool usable = std::ranges::any_of(view.network->linksAt(node), [&](LinkId link) {
      return (view.graph().link(link).moves[traveller.hull] & traveller.moves) != 0;
    });
    const std::pair rank(!usable, glm::distance(point, view.network->position(node, traveller.hull)));
    if (best && rank >= bestRank) continue;
    best = node;
    bestRank = rank;
  }
  if (!best) refuse("the graph has no nodes");
  return best;
}

std::vector<std::string> travellerTitles(const View& view) {
  std::vector<std::string> titles;
  for (const Traveller& each : travellersOf(view.game(), view.graph().hullCount))
    titles.push_back(titleOf(each, view.network->hulls()));
  return titles;
}

Form routeForm(const View& view) {
  std::vector<std::string> travellers = travellerTitles(view);
  if (view.level() != nullptr) travellers.emplace(travellers.begin(), kNpcAtStart);
  return routingForm({"route",
                      "Route",
                      "Pick a start and a goal. Leave the abilities and the jump limits empty for the NPC's own.",
                      {{"from", "From"},
                       {"to", "To"},
                       {"hull", "Hull or NPC", ParameterKind::OpenChoice, std::move(travellers),
                        view.seenBy ? titleOf(*view.seenBy, view.network->hulls()) : ""},
                       {"abilities", "Abilities", ParameterKind::Text},
                       numberParameter("rise", "Jump rise", 0, 1e9),
                       numberParameter("drop", "Jump drop", 0, 1e9),
                       numberParameter("distance", "Jump distance", 0, 1e9),
                       unoffered({"monster", "Monster", ParameterKind::Place})}});
}

Answer tellRoute(const View& view, const Values& values, const Progress& progress) {
  const Traveller traveller = view.travellerArgument(values);
  const std::string who = titleOf(traveller, view.network->hulls());
  Answer answer;
  std::string start = values.text("from");
  // One of the map's NPCs starts where it stands.
  if (start.empty() && view.locate(values.text("monster"))) start = values.text("monster");
  const NodeId from = findEnd(view, start, traveller, answer.notes);
  const NodeId to = findEnd(view, values.text("to"), traveller, answer.notes);
  const Search search(view, traveller, from, to);
  const bool found = !search.path.empty();

  Overlay result;
  const float length = addLegs(view, traveller, search, answer, result);
  if (!found) explainNoRoute(view, traveller, {from, to}, answer, result, progress);
  answer.tone = found ? Tone::Good : Tone::Bad;
  answer.headline = found ? fmt::format("Route for {} from node {} to {}: {}, {:.0f} units", who, from.value, to.value,
                                        counted(search.path.size(), "node"), length)
                          : fmt::format("No route for {} from node {} to {}", who, from.value, to.value);
  answer.notes.push_back(
      fmt::format("Abilities: {}{}.", describeMoves(traveller.moves), traveller.bashes ? "; it bashes" : ""));
  if ((traveller.moves & kJump) != 0) {
    answer.notes.back() += fmt::format(" Jumps: up {:g}, down {:g}, {:g} long.", traveller.jump.rise,
                                       traveller.jump.drop, traveller.jump.distance);
  }

  answer.drawing = drawSearch(search.steps,
                              {[&](std::uint32_t node) { return raised(view.at(NodeId(node)), 3); },
                               [](std::uint32_t node) { return fmt::format("node {}", node); }},
                              answer.headline + ".");
  const auto last = static_cast<PlaybackPosition>(answer.drawing.steps.size());
  for (Line& line : result.lines) line.mark.from = last;
  for (Label& label : result.labels) label.mark.from = last;
  for (Marker& marker : result.markers) marker.mark.from = last;
  for (const NodeId end : {from, to}) markNode(view, end, result, colours::kHighlight);
  if (found) addKey(result, {"The route", colours::kHighlight});
  answer.drawing.overlay.append(result);
  answer.used = {{"abilities", describeMoves(traveller.moves)},
                 {"rise", fmt::format("{:g}", traveller.jump.rise)},
                 {"drop", fmt::format("{:g}", traveller.jump.drop)},
                 {"distance", fmt::format("{:g}", traveller.jump.distance)}};
  for (const std::uint32_t node : search.path) answer.path.push_back(view.at(NodeId(node)));
  answer.facts.insert(answer.facts.begin(), {{"found", found},
                                             {"nodes", std::vector<double>(search.path.begin(), search.path.end())},
                                             Fact::number("length", length),
                                             {"hull", view.network->hulls()[traveller.hull].name},
                                             {"graph", std::string(nameOf(view.source))}});
  if (found) answer.facts.push_back(Fact::number("cost", search.result.costTo(itemOf(to).index)));
  return answer;
}

}  // namespace nodescope::waypoints
