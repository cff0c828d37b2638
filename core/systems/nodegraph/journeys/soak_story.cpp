#include "core/systems/nodegraph/journeys/soak_story.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/agents/journeys/travel.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"
#include "core/systems/nodegraph/journeys/journey_story.h"

namespace nodescope {
namespace {

constexpr float kHeatCell = 96;
constexpr std::size_t kMostCulprits = 100;
constexpr std::size_t kLabelledCulprits = 6;

using GridPlace = std::array<int, 3>;

GridPlace gridPlaceOf(Vec3 point, float size) {
  const glm::ivec3 cell(glm::floor(point / size));
  return {cell.x, cell.y, cell.z};
}

/// Where a run's trouble lies. The monster may be far from it: it looks ahead, and its goal may see no node.
Vec3 troubleOf(const Leg& leg) {
  if (leg.ending == Ending::NoRoute) return leg.plan.firstNode ? leg.order.goal : leg.start;
  return leg.block && leg.block->blocker() ? leg.block->last.origin : leg.end;
}

/// Failures with one cause: an entity, or the same kind of trouble in one neighbourhood.
std::vector<std::vector<const SoakRun*>> groupByCulprit(std::span<const SoakRun> runs) {
  constexpr float kNeighbourhood = 256;
  std::vector<std::vector<const SoakRun*>> groups;
  const auto entityOf = [](const Leg& leg) { return leg.culprit == kWorldEntity ? EntityId{} : leg.culprit; };
  for (const SoakRun& run : runs) {
    if (run.leg.arrives()) continue;
    const auto group = std::ranges::find_if(groups, [&](const std::vector<const SoakRun*>& others) {
      const Leg& first = others.front()->leg;
      if (entityOf(first) || entityOf(run.leg)) return entityOf(first) == entityOf(run.leg);
      return (first.ending == Ending::NoRoute) == (run.leg.ending == Ending::NoRoute) &&
             glm::distance(troubleOf(first), troubleOf(run.leg)) < kNeighbourhood;
    });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(&run);
  }
  std::ranges::stable_sort(groups, std::greater{}, &std::vector<const SoakRun*>::size);
  return groups;
}

void addHeat(std::span<const SoakRun> runs, Overlay& overlay) {
  struct Spot {
    Vec3 sum{0};
    std::size_t count = 0;
  };
  struct Heat {
    std::size_t least;
    const char* title;
    std::uint32_t colour;
    float radius;
  };
  constexpr std::array<Heat, 3> kHeats{{{1, "1 or 2 journeys fail here", 0xFFD23F, 40},
                                        {3, "3 to 9 fail here", 0xFF9A2E, 64},
                                        {10, "10 or more fail here", 0xFF3B30, 96}}};
  std::map<GridPlace, Spot> spots;
  for (const SoakRun& run : runs) {
    if (run.leg.arrives()) continue;
    Spot& spot = spots[gridPlaceOf(troubleOf(run.leg), kHeatCell)];
    spot.sum += troubleOf(run.leg);
    ++spot.count;
  }
  for (std::size_t level = 0; level < kHeats.size(); ++level) {
    const Heat& heat = kHeats[level];
    for (const auto& [cell, spot] : spots) {
      if (spot.count < heat.least || (level + 1 < kHeats.size() && spot.count >= kHeats[level + 1].least)) continue;
      const Vec3 centre = raised(spot.sum / static_cast<float>(spot.count), static_cast<float>(2 + level));
      Polygon disc{{}, {Colour::fromHex(heat.colour, 150)}};
      for (int degrees = 0; degrees < 360; degrees += 20)
        disc.corners.push_back(centre + Vec3{moveAlong(static_cast<float>(degrees), heat.radius), 0});
      overlay.polygons.push_back(std::move(disc));
      overlay.markers.push_back(
          {centre, MarkerShape::Disc, static_cast<float>(6 + 4 * level), {Colour::fromHex(heat.colour)}});
      addKey(overlay, {heat.title, Colour::fromHex(heat.colour), MarkerShape::Disc});
    }
  }
}

std::string nameCulprit(const Habitat& habitat, const Journey& example, const Diagnosis& diagnosis) {
  const Leg& leg = example.last();
  if (leg.culprit && leg.culprit != kWorldEntity) return diagnosis.culprit;
  const std::string what = leg.ending != Ending::NoRoute               ? diagnosis.culprit
                           : !leg.plan.firstNode || !leg.plan.lastNode ? "no node in sight"
                           : outcomeOf(habitat, example.request.species, leg) == RouteOutcome::TableFails
                               ? "a route that the table has lost"
                               : "a nearest node that leads nowhere";
  return fmt::format("{} at {}", what, formatPoint(glm::round(troubleOf(leg))));
}

void addGroup(const Habitat& habitat, std::span<const Monster> monsters, std::span<const SoakRun* const> group,
              Answer& answer) {
  // A failure after a short run-up is the easiest to follow.
  const auto awkwardness = [](const SoakRun* each) { return std::abs(secondsOf(each->leg.lastThink) - 4); };
  const SoakRun& run = **std::ranges::min_element(group, {}, awkwardness);
  const Journey example = travel(habitat, run.request);
  const Diagnosis diagnosis = diagnose(habitat, example);
  const std::string name = nameCulprit(habitat, example, diagnosis);
  std::set<std::string> classes;
  for (const SoakRun* each : group) classes.insert(displayText(monsters[each->monster].className));

  std::vector<TableRow>& rows = answer.tables.front().rows;
  const std::string prefix = fmt::format("culprits.{}.", rows.size());
  rows.push_back(
      {.cells = {std::to_string(group.size()), name}, .followUp = watchAgain(monsters[run.monster], run.request)});
  answer.facts.insert(answer.facts.end(), {{prefix + "culprit", name},
                                           Fact::number(prefix + "failed", group.size()),
                                           {prefix + "position", troubleOf(run.leg)},
                                           {prefix + "classes", std::vector(classes.begin(), classes.end())},
                                           {prefix + "why", diagnosis.why},
                                           {prefix + "advice", diagnosis.advice},
                                           {prefix + "example.monster", displayText(monsters[run.monster].className)},
                                           {prefix + "example.from", exactText(run.request.start)},
                                           {prefix + "example.to", exactText(run.leg.order.goal)}});
  if (rows.size() <= kLabelledCulprits) {
    answer.drawing.overlay.labels.push_back({troubleOf(run.leg),
                                             fmt::format("{} × {}", group.size(), name.substr(0, name.rfind(" at "))),
                                             {colours::kText}});
  }
}

}  // namespace

Answer answerSoak(const Habitat& habitat, std::span<const Monster> monsters, const SoakOptions& options,
                  const Progress& progress) {
  const std::vector<SoakRun> runs = soak(habitat, monsters, options, progress);
  const auto failed =
      static_cast<std::size_t>(std::ranges::count_if(runs, [](const SoakRun& run) { return !run.leg.arrives(); }));
  Answer answer{failed == 0 ? fmt::format("All {} arrive.", counted(runs.size(), "journey"))
                            : fmt::format("{} of {} fail.", failed, counted(runs.size(), "journey")),
                failed == 0 ? Tone::Good : Tone::Warning};
  answer.facts = {Fact::number("journeys", runs.size()),
                  Fact::number("failed", failed),
                  Fact::number("seed", options.seed),
                  {"culprits", std::vector<double>{}}};
  if (runs.empty()) {
    answer.headline = monsters.empty() ? "The map has no monsters that go anywhere by themselves. Choose a class."
                                       : "There are no linked nodes to send these monsters between.";
    answer.tone = Tone::Warning;
    return answer;
  }
  answer.notes.push_back(fmt::format(
      "{} ran between random places near nodes that are linked for them.",
      monsters.front().entity ? counted(monsters.size(), "monster") + " of the map" : "Monsters of this class"));
  if (const auto unknown = std::ranges::find(monsters, false, [](const Monster& each) { return each.species.known; });
      unknown != monsters.end())
    answer.notes.push_back(displayText(unknown->className) + ": " + tellGuess(habitat, unknown->species));
  answer.framing = AnswerFraming::Everything;
  addHeat(runs, answer.drawing.overlay);
  const std::vector<std::vector<const SoakRun*>> groups = groupByCulprit(runs);
  if (!groups.empty()) answer.tables.push_back({"Culprits (click to watch)", {"Failures", "Culprit"}});
  for (const auto& group : std::span(groups).first(std::min(groups.size(), kMostCulprits))) {
    progress.checkCancelled();
    addGroup(habitat, monsters, group, answer);
  }
  if (groups.size() > kMostCulprits)
    answer.notes.push_back(fmt::format("The worst {} of {} culprits are listed.", kMostCulprits, groups.size()));
  return answer;
}

}  // namespace nodescope
