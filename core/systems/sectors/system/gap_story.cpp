#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/sectors/routing/gap.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

void showGap(const Link& link, std::string label, const Mark& mark, Answer& answer) {
  Overlay& overlay = answer.drawing.overlay;
  answer.framing = AnswerFraming::Drawing;
  drawLink(link, 4, mark, overlay);
  for (const Exact3& end : {link.start, link.end})
    overlay.markers.push_back({above(end, 2), MarkerShape::Diamond, 12, mark});
  overlay.labels.push_back({above(glm::mix(link.start, link.end, 0.5), 8), std::move(label), mark});
  overlay.keys.push_back({"The gap, and the link that would close it", mark.colour});
  answer.tables.push_back({"The nearest gap", {"Link", "From", "To"}});
  answer.tables.back().rows.push_back(
      {.cells = {std::string(nameOf(link.kind)), formatPoint(link.start), formatPoint(link.end)},
       .place = Bounds::between(link.start, link.end).grown(64)});
  answer.facts.insert(answer.facts.end(), {{"gap.kind", std::string(nameOf(link.kind))},
                                           {"gap.from", Vec3(link.start)},
                                           {"gap.to", Vec3(link.end)},
                                           {"gap.length", glm::distance(link.start, link.end)}});
}

/// True if there is a way for an actor with more abilities.
bool tellOfAbilities(const Built& built, const Actor& actor, const Route& failed, const Mark& mark, Answer& answer) {
  AStar search;
  std::vector<std::string> lacking;
  for (const Leg& leg : built.routerFor({actor.radius})->find(failed.start, failed.goal, search).legs) {
    const Link* link = leg.link ? &built.map.links[*leg.link] : nullptr;
    if (link == nullptr || actor.can(link->kind) || std::ranges::count(lacking, nameOf(link->kind)) > 0) continue;
    if (lacking.empty()) showGap(*link, fmt::format("needs {}", nameOf(link->kind)), mark, answer);
    lacking.emplace_back(nameOf(link->kind));
  }
  if (!lacking.empty())
    answer.notes.push_back(fmt::format("There is a way for an actor that also has {}.", listed(lacking)));
  return !lacking.empty();
}

/// True if there is a way for a thinner actor. It marks where that first gets too narrow.
bool tellOfWidth(const Built& built, const Actor& actor, const Route& failed, const Mark& mark, Answer& answer) {
  AStar search;
  const Route thin = built.routerFor({0, actor.abilities})->find(failed.start, failed.goal, search);
  if (!thin.found()) return false;
  const std::shared_ptr<const Router> router = built.routerFor(actor);
  const auto narrow = std::ranges::find_if(thin.legs, [&](const Leg& leg) {
    return !router->find(failed.start, {leg.end, leg.sector}, search).found();
  });
  const Exact3 place = narrow == thin.legs.end() ? thin.goal.point : narrow->end;
  answer.notes.push_back(
      fmt::format("There is a way for a thinner actor. It is too narrow for this one at {}.", formatPoint(place)));
  answer.drawing.overlay.markers.push_back({above(place, 2), MarkerShape::Cross, 16, mark});
  answer.drawing.overlay.labels.push_back({above(place, 8), "too narrow", mark});
  return true;
}

}  // namespace

void explainNoRoute(const Built& built, const Actor& actor, const Route& failed, PlaybackPosition from,
                    Answer& answer) {
  const Mark mark{.colour = colours::kWarning, .from = from};
  if (tellOfAbilities(built, actor, failed, mark, answer)) return;
  const std::optional<Gap> gap = findGap(built.map, *built.routerFor(actor), actor, failed);
  const bool closes = gap && gap->whyNoHint.empty();
  if (tellOfWidth(built, actor, failed, mark, answer) && !closes) return;
  if (!gap) return answer.notes.push_back("No chain of links joins the two sectors.");
  const Exact3& start = gap->from.point;
  const Exact3& end = gap->to.point;
  const double rise = std::round(end.z - start.z);
  const std::string size =
      fmt::format("{:.0f} across{}", planDistance(start, end),
                  rise == 0 ? "" : fmt::format(", {:.0f} {}", std::abs(rise), rise > 0 ? "up" : "down"));
  showGap({gap->kind, 0, 0, start, end, atomsFor(gap->kind, start, end)},
          fmt::format("{}: {}", nameOf(gap->kind), size),
          {.colour = closes ? colours::kGood : colours::kBad, .from = from}, answer);
  answer.facts.push_back({"gap.possible", closes});
  answer.notes.push_back(fmt::format("The nearest gap is at {}: {}. ", formatPoint(glm::round(start)), size) +
                         (closes ? fmt::format("A {} hint would close it.", nameOf(gap->kind))
                                 : fmt::format("A {} hint cannot close it: {}.", nameOf(gap->kind), gap->whyNoHint)));
  if (!closes) return;
  answer.offers.push_back(
      {fmt::format("Add the {} hint", nameOf(gap->kind)),
       {"hint", {{"kind", std::string(nameOf(gap->kind))}, {"from", formatPoint(start)}, {"to", formatPoint(end)}}}});
}

Answer tellNoSector(const View& view, const Values& values) {
  const bool atStart = !view.spotArgument(values, "from");
  const char* end = atStart ? "start" : "goal";
  Answer answer{.headline = fmt::format("There is no sector at the {}.", end),
                .tone = Tone::Bad,
                .facts = {{"found", false}, {"outcome", std::string("no-sector")}, {"length", 0.0}}};
  const std::optional<Exact3> from = view.groundArgument(values, "from");
  const std::optional<Exact3> to = view.groundArgument(values, "to");
  if (!from || !to || !view.map().settings.reachable) return answer;

  answer.headline = fmt::format("There is no route: the {} is on ground that is out of reach.", end);
  answer.drawing.overlay.markers = {{above(*from, 2), MarkerShape::Disc, 14, {colours::kHighlight}},
                                    {above(*to, 2), MarkerShape::Ring, 18, {colours::kBad}}};
  const Built& whole = view.whole();
  const Actor actor = readActor(values);
  const std::optional<Spot> start = whole.map.groundNear(*from);
  const std::optional<Spot> goal = whole.map.groundNear(*to);
  AStar search;
  const Route route = start && goal ? whole.routerFor(actor)->find(*start, *goal, search)
                                    : Route{.outcome = Route::Outcome::NoRoomAtGoal};
  if (atStart) {
    // No hint at a gap would bring the start within reach.
    answer.notes.emplace_back("No actor gets there from a player's start, a monster or a node, or none fits there.");
  } else if (route.outcome == Route::Outcome::NoWay) {
    explainNoRoute(whole, actor, route, 0, answer);
  } else {
    answer.notes.emplace_back(route.found() ? "Only an actor thinner than the usual one gets there."
                                            : "The actor does not fit there.");
  }
  answer.offers.push_back({"Build on all ground", {"settings", {{"reachable", "no"}}}});
  return answer;
}

}  // namespace nodescope::sectors
