#include "core/systems/waypoints/system/route_story.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/model/routing_form.h"
#include "core/model/search_drawing.h"
#include "core/systems/waypoints/explain/prop_doubt.h"
#include "core/systems/waypoints/system/no_route.h"
#include "core/systems/waypoints/system/obstacles.h"
#include "core/systems/waypoints/system/route_search.h"
#include "core/systems/waypoints/system/waypoint_overlay.h"

namespace nodescope::waypoints {
namespace {

/// Adds the route's legs, and gives its length.
float addLegs(const View& view, const Traveller& traveller, const RouteSearch& search, Answer& answer,
              Overlay& result) {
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

void addRemarks(const View& view, const Traveller& traveller, const RouteSearch& search, Answer& answer) {
  if (view.source == GraphSource::Rebuilt) {
    if (auto doubt = doubtAlong(*view.level(), answer.path)) answer.notes.push_back(std::move(*doubt));
  }
  if (!view.network->obstacles().empty()) answer.notes.emplace_back("Drag an obstacle in the view to move it.");
  const std::size_t middle = search.path.size() / 2;
  if (middle == 0) return;
  const LinkId leg = view.network->findLink(NodeId(search.path[middle - 1]), NodeId(search.path[middle]));
  answer.offers.push_back(offerObstacle(view, leg, traveller.hull, "Put a turret in its way"));
}

/// The timelines on which this route may change. They are asked about the same route.
void addWaysToPlay(const View& view, const Values& values, Answer& answer) {
  if (view.network->nextChange() != kForGood) answer.followUps.push_back({"Let time pass", "wait"});
  for (FollowUp& followUp : answer.followUps) {
    for (const char* id : {"from", "to", "hull"}) {
      if (values.has(id)) followUp.arguments[id] = values.text(id);
    }
  }
}

}  // namespace

std::vector<std::string> travellerTitles(const View& view) {
  std::vector<std::string> titles;
  for (const Traveller& each : travellersOf(view.game(), view.graph().hullCount))
    titles.push_back(titleOf(each, view.network->hulls()));
  return titles;
}

Parameter travellerParameter(const View& view) {
  std::vector<std::string> travellers = travellerTitles(view);
  if (view.level() != nullptr) travellers.emplace(travellers.begin(), kNpcAtStart);
  return {"hull", "Hull or NPC", ParameterKind::OpenChoice, std::move(travellers),
          view.seenBy ? titleOf(*view.seenBy, view.network->hulls()) : ""};
}

Form routeForm(const View& view) {
  return routingForm({"route",
                      "Route",
                      "Pick a start and a goal. Leave the abilities and the jump limits empty for the NPC's own.",
                      {{"from", "From"},
                       {"to", "To"},
                       travellerParameter(view),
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
  const NodeId from = findEnd(view, start, RouteEnd::Start, traveller, answer.notes);
  const NodeId to = findEnd(view, values.text("to"), RouteEnd::Goal, traveller, answer.notes);
  const RouteSearch search(*view.network, traveller, from, to);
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
  drawObstacles(view, result);
  if (found) addKey(result, {"The route", colours::kHighlight});
  answer.drawing.overlay.append(result);
  answer.used = {{"abilities", describeMoves(traveller.moves)},
                 {"rise", fmt::format("{:g}", traveller.jump.rise)},
                 {"drop", fmt::format("{:g}", traveller.jump.drop)},
                 {"distance", fmt::format("{:g}", traveller.jump.distance)}};
  for (const std::uint32_t node : search.path) answer.path.push_back(view.at(NodeId(node)));
  if (found) addRemarks(view, traveller, search, answer);
  addWaysToPlay(view, values, answer);
  answer.facts.insert(answer.facts.begin(), {{"found", found},
                                             {"nodes", std::vector<double>(search.path.begin(), search.path.end())},
                                             Fact::number("length", length),
                                             {"hull", view.network->hulls()[traveller.hull].name},
                                             {"graph", std::string(nameOf(view.source))}});
  if (found) answer.facts.push_back(Fact::number("cost", search.result.costTo(itemOf(to).index)));
  return answer;
}

}  // namespace nodescope::waypoints
