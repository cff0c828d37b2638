#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/base/math/polyline.h"
#include "core/model/overlay/palette.h"
#include "core/model/search_drawing.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

struct Request {
  Actor actor;
  std::optional<Spot> from;
  std::optional<Spot> to;
};

Request readRequest(const View& view, const Values& values) {
  return {readActor(values), view.spotArgument(values, "from"), view.spotArgument(values, "to")};
}

std::string verdictOf(const Route& route, const Actor& actor, double length, double seconds) {
  if (route.found()) return fmt::format("The actor gets there: {:.0f} units, in {:.1f} s.", length, seconds);
  if (route.outcome == Route::Outcome::NoWay)
    return fmt::format("There is no route from sector {} to sector {}.", route.start.sector, route.goal.sector);
  return fmt::format("This actor, of radius {:g}, cannot stand at the {}.", actor.radius,
                     route.outcome == Route::Outcome::NoRoomAtStart ? "start" : "goal");
}

void addWay(const View& view, const Route& route, Answer& answer) {
  const SectorMap& map = view.map();
  std::vector<double> sectors{static_cast<double>(route.start.sector)};
  std::vector<std::string> kinds;
  Table special{"Special links", {"Kind", "From", "To", "At"}};
  for (const Leg& leg : route.legs) {
    if (!leg.link) continue;
    const Link& link = map.links[*leg.link];
    sectors.push_back(leg.sector);
    kinds.emplace_back(nameOf(link.kind));
    if (link.kind == LinkKind::Walk) continue;
    special.rows.push_back({{kinds.back(), std::to_string(link.from), std::to_string(link.to), formatPoint(link.start)},
                            Tone::Plain,
                            {ItemKind::Link, *leg.link}});
  }
  if (!special.rows.empty()) answer.tables.push_back(std::move(special));
  answer.facts.push_back({"sectors", route.found() ? sectors : std::vector<double>{}});
  answer.facts.push_back({"links", kinds});
}

}  // namespace

std::vector<Parameter> routeParameters() {
  return {{"from", "From"},
          {"to", "To"},
          numberParameter("radius", "Radius", 0, 256, Actor{}.radius),
          unoffered({"hull", "Hull", ParameterKind::Choice, {"human", "small", "large"}}),
          {"abilities", "Abilities", ParameterKind::Text, {}, "elevator,ladder,jump,climb,vault,crawl"}};
}

Answer tellRoute(const View& view, const Values& values, const Progress& progress) {
  if (const std::optional<Errand> errand = view.errandOf(values);
      errand && view.schedules.contains(errand->object.value_or(0))) {
    Answer answer = tellRun(view, playTimeline(view.built, view.schedules, errand, progress));
    answer.offers.push_back({"Run an actor", {"run", values.arguments()}});
    return answer;
  }
  const Request request = readRequest(view, values);
  if (!request.from || !request.to) return tellNoSector(view, values);
  const std::shared_ptr<const Router> router = view.built->routerFor(request.actor);
  AStar search;
  std::vector<SearchStep> steps;
  const Route route = router->find(*request.from, *request.to, search, Router::Method::AStar, &steps);
  const std::vector<Atom> atoms = atomsOf(view.map(), route);
  const std::vector<Exact3> track = route.found() ? trackOf(route.start.point, atoms) : std::vector<Exact3>{};
  const double length = lengthOf(track);
  const double seconds = secondsFor(atoms, route.start.point);

  Answer answer{verdictOf(route, request.actor, length, seconds), route.found() ? Tone::Good : Tone::Bad};
  answer.path.assign(track.begin(), track.end());
  constexpr std::array kOutcomes{"found", "no-room-at-start", "no-room-at-goal", "no-way"};
  std::vector<std::string> told;
  for (const Atom& atom : atoms) told.push_back(describe(atom));
  answer.facts = {
      {"found", route.found()}, {"outcome", std::string(kOutcomes[static_cast<std::size_t>(route.outcome)])},
      {"length", length},       {"seconds", seconds},
      {"path", answer.path},    {"atoms", told}};
  addWay(view, route, answer);

  const std::uint32_t doors = router->doorCount();
  const SearchLook look{[&](std::uint32_t node) {
                          return Vec3(above(node < doors    ? router->placeOf(node)
                                            : node == doors ? route.start.point
                                                            : route.goal.point,
                                            2));
                        },
                        [&](std::uint32_t node) -> std::string {
                          if (node >= doors) return node == doors ? "the start" : "the goal";
                          const Link& link = router->linkOf(node);
                          return fmt::format("the {} link of sectors {} and {}", nameOf(link.kind), link.from, link.to);
                        }};
  answer.drawing = drawSearch(steps, look, answer.headline);
  Overlay& overlay = answer.drawing.overlay;
  const auto last = static_cast<PlaybackPosition>(answer.drawing.steps.size());
  // The search's dots would bury the route, or the gap.
  for (Marker& marker : overlay.markers) marker.mark.until = std::min(marker.mark.until, last);
  drawTrack(track, 4, {.colour = colours::kHighlight, .from = last}, overlay);
  if (route.found()) overlay.keys.push_back({"The route, from the disc to the ring", colours::kHighlight});
  overlay.markers.push_back({above(route.start.point, 2), MarkerShape::Disc, 14, {colours::kHighlight}});
  overlay.markers.push_back(
      {above(route.goal.point, 2), MarkerShape::Ring, 18, {route.found() ? colours::kHighlight : colours::kBad}});
  if (!route.found()) {
    if (route.outcome == Route::Outcome::NoWay) explainNoRoute(*view.built, request.actor, route, last, answer);
    for (const VoidHint& each : view.map().voidHints)
      answer.notes.push_back(fmt::format("Hint {} gives no link: {}.", each.hint, each.why));
    return answer;
  }
  answer.tables.push_back(tableOfAtoms(atoms, route.start.point));
  answer.offers.push_back({"Run an actor", {"run", values.arguments()}});
  return answer;
}

}  // namespace nodescope::sectors
