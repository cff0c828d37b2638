#include "core/systems/navmesh/system/journeys.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/base/math/polyline.h"
#include "core/model/routing_form.h"
#include "core/model/search_drawing.h"
#include "core/systems/navmesh/bots/stuck_places.h"
#include "core/systems/navmesh/checks/ladder_faults.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

Parameter costsParameter(std::string initial = {}) {
  return {"costs", "Costs", ParameterKind::Choice, {"plain", "fastest", "safest"}, std::move(initial)};
}

Costs costsFrom(const View& view, const Values& values, CostModel fallback) {
  Costs costs{values.choice<CostModel>("costs").value_or(fallback),
              static_cast<float>(values.number("health").value_or(100)),
              static_cast<float>(values.number("aggression").value_or(0.5)), values.flag("hostages").value_or(false)};
  const auto areasOf = [&](std::string_view id) {
    const std::string text = values.text(id);
    std::vector<AreaIndex> areas;
    for (const std::string_view place : split(text, ";")) areas.push_back(view.placeAt(place).area);
    return areas;
  };
  costs.danger = areasOf("danger");
  costs.teammates = areasOf("teammates");
  return costs;
}

std::vector<Vec3> positionsOf(std::span<const Waypoint> waypoints) {
  std::vector<Vec3> points;
  for (const Waypoint& waypoint : waypoints) {
    points.push_back(waypoint.position);
    if (waypoint.ladder == nullptr) continue;
    points.push_back(waypoint.upwards ? waypoint.ladder->bottom : waypoint.ladder->top);
    points.push_back(waypoint.upwards ? waypoint.ladder->top : waypoint.ladder->bottom);
  }
  return points;
}

std::string_view doingOf(const BotFrame& frame) {
  if (frame.stuck) return "is stuck, and wriggles";
  if (frame.body.onLadder) return "climbs";
  if (!frame.body.onGround) return frame.body.velocity.z > 0 ? "jumps" : "falls";
  return frame.body.stance == Stance::Crouching ? "crouches" : "runs";
}

std::string timeOfFrame(std::size_t frame) {
  return fmt::format("{:.1f} s", static_cast<float>(frame) / kFramesPerSecond);
}

Bounds boxOf(const Space& space, const Body& body) {
  return Bounds{{-kHalfWidth, -kHalfWidth, 0}, {kHalfWidth, kHalfWidth, space.heightOf(body.stance)}}.moved(body.feet);
}

void drawFrame(const Space& space, const BotFrame& frame, PlaybackPosition step, bool last, Overlay& overlay) {
  const auto mark = [&](Colour colour) { return Mark{colour, kNoLayer, step, last ? kNever : step + 1}; };
  const Vec3 feet = frame.body.feet;
  overlay.boxes.push_back({boxOf(space, frame.body), 2.5F, mark(frame.stuck ? colours::kBad : colours::kHighlight)});
  overlay.lines.push_back({raised(feet, kStep), raised(frame.steering.aim, kStep), 1.5F, false, mark(colours::kText)});
  overlay.markers.push_back({raised(frame.steering.aim, kStep), MarkerShape::Cross, 13, mark(colours::kText)});
  if (!frame.steering.feelers) return;
  for (const Feeler& feeler : *frame.steering.feelers)
    overlay.lines.push_back(
        {feeler.start, feeler.end, 3, false, mark(feeler.blocked ? colours::kBad : colours::kGood)});
}

std::string whyNoRoute(const View& view, AreaIndex from, AreaIndex to) {
  const std::vector<LadderFault> faults = findLadderFaults(view);
  if (const LadderFault* ladder = ladderToBlame(view, faults, {&from, 1}, {&to, 1}))
    return fmt::format("A ladder would lead there. {} {}", ladder->finding.message, ladder->finding.advice);
  if (!view.space && !view.mesh().isSource() && Router(*view.network).find(from, to, {}).empty())
    return "Without the map its ladders are unknown, and one of them may lead there.";
  Router router(*view.network);
  if (!router.find(from, to, {}).empty())
    return "The mesh joins them, but only by a deadly fall or from one jump area to another, which a bot refuses.";
  if (!router.find(to, from, {}).empty())
    return "There is one the other way, over a drop or a one-way connection that a bot cannot go back up.";
  return "There is none the other way either. The dots are all that can be reached from the start.";
}

/// The point as it was given, which is how the crowd takes it too.
Vec3 pointArgument(const View& view, const Values& values, std::string_view id) {
  const View::Place place = view.placeArgument(values, id);
  const Location given = view.locate(values.text(id)).value();
  return given.item.kind == ItemKind::Area ? place.point : given.bounds.centre();
}

std::string_view whyItQuit(Quitting quitting) {
  return std::array{"It ran out of time.", "It tried ten paths.",
                    "No route leads on from where it ended up."}[static_cast<std::size_t>(quitting)];
}

/// Says what the bot ran into each time, in the story and the captions, and for the worst time in the answer itself.
/// Returns the step at which that begins.
std::optional<PlaybackPosition> explainMishaps(const View& view, const BotRun& run, Table& story, Answer& answer) {
  const std::vector<Mishap> mishaps = mishapsOf(*view.network, run);
  if (mishaps.empty()) return std::nullopt;
  // A wriggling bot bumps into anything, so what counts is how the worst trouble began.
  const Mishap& worst =
      *std::ranges::max_element(mishaps, {}, [](const Mishap& each) { return std::pair(each.endsRun, each.frames); });
  const Mishap& onset = *std::ranges::find_if(mishaps, [&](const Mishap& each) { return isAtOnePlace(each, worst); });
  std::optional<PlaybackPosition> trouble;
  for (const Mishap& mishap : mishaps) {
    const Diagnosis diagnosis = diagnose(*view.space, *view.network, mishap);
    const std::string obstacle = describeObstacle(*view.space, diagnosis.obstacle);
    const std::string sender = describeSender(*view.network, diagnosis);
    story.rows.push_back({{timeOfFrame(mishap.frame), fmt::format("runs into {}, sent by {}", obstacle, sender)},
                          Tone::Bad,
                          {},
                          static_cast<PlaybackPosition>(mishap.frame + 1)});
    for (std::string& caption : std::span(answer.drawing.steps).subspan(mishap.frame, mishap.frames))
      caption += fmt::format(" It ran into {}.", obstacle);
    if (&mishap != &onset) continue;
    answer.cause = fmt::format("At {} it runs into {}, sent by {}.", formatPoint(glm::round(mishap.feet) + 0.0F),
                               obstacle, sender);
    answer.advice = cureOf(*view.network, diagnosis);
    trouble = static_cast<PlaybackPosition>(mishap.frame + 1);
  }
  if (run.outcome == Outcome::GaveUp) answer.notes.emplace_back(whyItQuit(run.quitting));
  std::ranges::stable_sort(story.rows, {}, &TableRow::step);
  return trouble;
}

GameClock clockOf(const Space& space, const BotRun& run, const Table& story) {
  GameClock clock{kFramesPerSecond};
  for (const TableRow& row : story.rows) {
    if (clock.milestones.empty() || clock.milestones.back().step != *row.step) clock.milestones.push_back({*row.step});
    clock.milestones.back().tone = std::max(clock.milestones.back().tone, row.tone);
  }
  for (const BotFrame& frame : run.frames) clock.places.push_back(boxOf(space, frame.body));
  return clock;
}

}  // namespace

Form routeForm() {
  return routingForm(
      {"route",
       "Find a route",
       "Pick two places. The search is stepped through. All below the costs counts only for a bot's fastest or "
       "safest route.",
       {{"from", "From"},
        {"to", "To"},
        costsParameter(),
        numberParameter("health", "Health", 1, 100, 100),
        numberParameter("aggression", "Aggression", 0, 1, 0.5),
        {"hostages", "With hostages", ParameterKind::Switch},
        {"danger", "Danger in areas (a;b)", ParameterKind::Text},
        {"teammates", "Teammates in areas", ParameterKind::Text}}});
}

Form followForm() {
  return routingForm(
      {"follow",
       "Send a bot",
       "Pick two places. A bot follows its route against the map's real collision, with its aim point and feelers.",
       {{"from", "From"}, {"to", "To"}, costsParameter("fastest"), numberParameter("seed", "Random seed", 0, 1e9, 1)}});
}

Answer tellRoute(const View& view, const Values& values) {
  const View::Place from = view.placeArgument(values, "from");
  const View::Place to = view.placeArgument(values, "to");
  Router router(*view.network);
  std::vector<SearchStep> search;
  const Route route = router.find(from.area, to.area, costsFrom(view, values, CostModel::Plain), &search);
  Answer answer{.tone = route.empty() ? Tone::Bad : Tone::Good,
                .path = positionsOf(waypointsAlong(*view.network, route, from.point, to.point))};
  const double cost = route.empty() ? 0 : router.costTo(to.area);
  answer.headline =
      route.empty()
          ? fmt::format("There is no route from {} to {}.", view.nameOf(from.area), view.nameOf(to.area))
          : fmt::format("The route from {} to {} crosses {}, is {:.0f} long and costs {:.0f}.", view.nameOf(from.area),
                        view.nameOf(to.area), counted(route.size(), "area"), lengthOf(answer.path), cost);
  answer.drawing =
      drawSearch(search,
                 {[&](std::uint32_t area) { return raised(view.area(AreaIndex(area)).centre(), 3 * kLift); },
                  [&](std::uint32_t area) { return view.nameOf(AreaIndex(area)); }},
                 answer.headline);
  const auto last = static_cast<PlaybackPosition>(answer.drawing.steps.size());
  Table table{"Route", {"Area", "Cost so far", "Remark"}};
  std::vector<double> ids;
  for (const Link& link : route) {
    const Area& area = view.area(link.to);
    const bool entered = &link != &route.front();
    const std::string remark = entered && link.byLadder() ? "by ladder"
                               : entered && !link.twoWay  ? "no way back"
                                                          : describeAttributes(area.attributes);
    table.rows.push_back({{std::to_string(area.id), fmt::format("{:.0f}", router.costTo(link.to)), remark},
                          Tone::Plain,
                          areaItem(link.to)});
    ids.push_back(area.id);
    drawQuad(answer.drawing.overlay, area, {colours::kGood, kNoLayer, last}, 1.5F, 70);
  }
  drawPath(answer.drawing.overlay, answer.path, {colours::kHighlight, kNoLayer, last}, 4);
  if (!route.empty()) answer.tables.push_back(std::move(table));
  if (route.empty()) {
    answer.notes.push_back(whyNoRoute(view, from.area, to.area));
    drawQuad(answer.drawing.overlay, view.area(to.area), {colours::kBad, kNoLayer, last});
  }
  answer.facts = {{"found", !route.empty()},
                  {"areas", ids},
                  {"length", lengthOf(answer.path)},
                  {"cost", cost},
                  {"waypoints", answer.path}};
  return answer;
}

Answer tellFollow(const View& view, const Values& values) {
  const Space& space = view.requireSpace();
  const View::Place to = view.placeArgument(values, "to");
  const BotRun run = runBot(space, *view.network, pointArgument(view, values, "from"),
                            pointArgument(view, values, "to"), costsFrom(view, values, CostModel::Fastest),
                            static_cast<std::uint32_t>(values.number("seed").value_or(1)));
  const bool arrived = run.outcome == Outcome::Arrived;
  Answer answer{arrived ? fmt::format("The bot arrives after {:.1f} s.", run.seconds())
                : run.outcome == Outcome::NoRoute
                    ? "The bot finds no route, so it does not start."
                    : fmt::format("The bot gives up after {:.1f} s, at {}.", run.seconds(),
                                  formatPoint(run.frames.back().body.feet)),
                arrived ? Tone::Good : Tone::Bad};
  Overlay& overlay = answer.drawing.overlay;
  overlay.markers.push_back({raised(to.point, kLift), MarkerShape::Diamond, 14, {colours::kGood}});
  overlay.keys = {{"The bot", colours::kHighlight, MarkerShape::Square},
                  {"Its trail", colours::kHighlight},
                  {"Its planned path", colours::kText},
                  {"Its aim point", colours::kText, MarkerShape::Cross},
                  {"A free feeler", colours::kGood},
                  {"Stuck, or a blocked feeler", colours::kBad},
                  {"The goal", colours::kGood, MarkerShape::Diamond}};
  Table story{"What it does", {"Time", "The bot"}};
  std::size_t stuckFrames = 0;
  for (std::size_t index = 0; index < run.frames.size(); ++index) {
    const BotFrame& frame = run.frames[index];
    const BotFrame& before = run.frames[index == 0 ? 0 : index - 1];
    const auto step = static_cast<PlaybackPosition>(index + 1);
    const std::string time = timeOfFrame(index);
    answer.drawing.steps.push_back(fmt::format("{}: the bot {}, at {:.0f} units a second.", time, doingOf(frame),
                                               glm::length(frame.body.velocity)));
    if (index == 0 || frame.path != before.path) {
      const auto next = std::ranges::upper_bound(run.frames, frame.path, {}, &BotFrame::path);
      const PlaybackPosition until =
          next == run.frames.end() ? kNever : static_cast<PlaybackPosition>(next - run.frames.begin() + 1);
      drawPath(overlay, positionsOf(run.paths[frame.path]), {colours::kText, kNoLayer, index == 0 ? 0 : step, until},
               1.5F);
      story.rows.push_back({{time, index == 0 ? "sets off" : "looks for a new path"},
                            index == 0 ? Tone::Plain : Tone::Warning,
                            {},
                            step});
    }
    if (doingOf(frame) != doingOf(before))
      story.rows.push_back({{time, std::string(doingOf(frame))}, frame.stuck ? Tone::Bad : Tone::Plain, {}, step});
    overlay.lines.push_back({raised(before.body.feet, 4 * kLift),
                             raised(frame.body.feet, 4 * kLift),
                             3.5F,
                             false,
                             {frame.stuck ? colours::kBad : colours::kHighlight, kNoLayer, step}});
    drawFrame(space, frame, step, step == run.frames.size(), overlay);
    answer.path.push_back(frame.body.feet);
    stuckFrames += frame.stuck ? 1 : 0;
  }
  if (run.frames.empty()) {
    answer.notes.push_back(whyNoRoute(view, view.placeArgument(values, "from").area, to.area));
  } else {
    const std::optional<PlaybackPosition> trouble = explainMishaps(view, run, story, answer);
    answer.drawing.clock = clockOf(space, run, story);
    answer.drawing.clock->trouble = trouble;
    answer.tables.push_back(std::move(story));
  }
  answer.facts = {{"arrived", arrived},
                  {"seconds", static_cast<double>(run.frames.size()) / kFramesPerSecond},
                  {"stuckSeconds", static_cast<double>(stuckFrames) / kFramesPerSecond},
                  Fact::number("paths", run.paths.size()),
                  {"trail", answer.path}};
  return answer;
}

}  // namespace nodescope::navmesh
