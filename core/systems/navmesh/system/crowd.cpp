#include <fmt/format.h>

#include <map>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/systems/navmesh/bots/stuck_places.h"
#include "core/systems/navmesh/system/journeys.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

constexpr float kHeatCell = 50;
constexpr std::size_t kMostCrowdRows = 12;

struct Heat {
  Vec3 sum{0};
  std::size_t frames = 0;

  Vec3 centre() const { return sum / static_cast<float>(frames); }
  double seconds() const { return static_cast<double>(frames) / kFramesPerSecond; }
};

/// Hottest first.
std::vector<Heat> heatOf(std::span<const Trip> trips) {
  std::map<std::array<int, 3>, Heat> cells;
  for (const Trip& trip : trips) {
    for (const Vec3 point : trip.stuckAt) {
      const glm::ivec3 cell = glm::floor(point / Vec3{kHeatCell, kHeatCell, 2 * kHeight});
      Heat& heat = cells[{cell.x, cell.y, cell.z}];
      heat = {heat.sum + point, heat.frames + 1};
    }
  }
  std::vector<Heat> all;
  all.reserve(cells.size());
  for (const auto& entry : cells) all.push_back(entry.second);
  std::ranges::stable_sort(all, std::greater{}, &Heat::frames);
  return all;
}

void showHeat(std::span<const Heat> heats, Answer& answer) {
  std::vector<Vec3> points;
  std::vector<double> seconds;
  for (const Heat& heat : heats) {
    const double share = std::sqrt(heat.seconds() / heats.front().seconds());
    const Colour colour{255, static_cast<std::uint8_t>(220 - 190 * share), 40};
    const Vec3 low{glm::floor(Vec2(heat.centre()) / kHeatCell) * kHeatCell, heat.centre().z + kLift};
    drawQuad(answer.drawing.overlay, {low, low + Vec3{kHeatCell, kHeatCell, 0}, low.z, low.z}, {colour}, 1,
             static_cast<std::uint8_t>(130 + 110 * share));
    addKey(answer.drawing.overlay, {"Where bots stick: the redder, the longer", colour, MarkerShape::Square});
    points.push_back(heat.centre());
    seconds.push_back(heat.seconds());
  }
  answer.facts.push_back({"heat.points", points});
  answer.facts.push_back({"heat.seconds", seconds});
}

void addPlaceFacts(const View& view, const StuckPlace& place, const TableRow& row, const std::string& prefix,
                   Answer& answer) {
  const Diagnosis& diagnosis = place.diagnosis;
  const auto add = [&](std::string_view name, auto value) {
    answer.facts.push_back({prefix + std::string(name), std::move(value)});
  };
  const auto idOf = [&](AreaIndex area) { return static_cast<double>(view.area(area).id); };
  add("position", place.at);
  add("bots", static_cast<double>(place.trips.size()));
  add("gaveUp", static_cast<double>(place.givenUp.size()));
  add("seconds", place.seconds());
  add("kind", std::string(nameOf(diagnosis.obstacle.kind)));
  add("obstacle", describeObstacle(*view.space, diagnosis.obstacle));
  add("sentBy", describeSender(*view.network, diagnosis));
  add("areas", diagnosis.sender == Diagnosis::Sender::Area || !diagnosis.leg.from
                   ? std::vector{idOf(diagnosis.area)}
                   : std::vector{idOf(diagnosis.leg.from), idOf(diagnosis.leg.to)});
  add("cure", cureOf(*view.network, diagnosis));
  for (const auto& argument : row.followUp->arguments) add("follow." + argument.first, argument.second);
}

void showPlaces(const View& view, std::span<const Trip> trips, std::span<const StuckPlace> places, Answer& answer) {
  Table table{"Where they stick", {"At", "Bots", "Seconds", "They run into", "Sent by", "Cure"}};
  answer.facts.push_back({"places", std::vector<double>()});
  for (const StuckPlace& place : places) {
    const Diagnosis& diagnosis = place.diagnosis;
    TableRow row{.cells = {formatPoint(place.at), std::to_string(place.trips.size()),
                           fmt::format("{:.1f}", place.seconds()), describeObstacle(*view.space, diagnosis.obstacle),
                           describeSender(*view.network, diagnosis), cureOf(*view.network, diagnosis)},
                 .tone = place.givenUp.empty() ? Tone::Plain : Tone::Bad,
                 .item = areaItem(diagnosis.area),
                 .followUp = replayOf(trips[place.trips.front()])};
    addPlaceFacts(view, place, row, fmt::format("places.{}.", &place - places.data()), answer);
    if (table.rows.size() < kMostCrowdRows) table.rows.push_back(std::move(row));
  }
  if (places.empty()) answer.notes.emplace_back("None was ever stuck.");
  if (!places.empty()) answer.tables.push_back(std::move(table));
}

/// Those that failed, and then those that were held up.
void showRuns(std::span<const Trip> trips, Answer& answer) {
  std::vector<const Trip*> troubled;
  for (const Trip& trip : trips) {
    if (trip.outcome != Outcome::Arrived || !trip.mishaps.empty()) troubled.push_back(&trip);
  }
  std::ranges::stable_sort(troubled, std::greater{}, &Trip::outcome);
  troubled.resize(std::min(troubled.size(), kMostCrowdRows));
  Table table{"Runs to repeat with \"Send a bot\"", {"From", "To", "Seed", "It"}};
  for (const Trip* trip : troubled) {
    const std::string fate = trip->outcome == Outcome::NoRoute  ? "has no route"
                             : trip->outcome == Outcome::GaveUp ? "gives up"
                                                                : "is held up";
    table.rows.push_back(
        {.cells = {fmt::format("ent:{}", trip->from.value), formatPoint(trip->goal), std::to_string(trip->seed), fate},
         .tone = trip->outcome == Outcome::Arrived ? Tone::Warning : Tone::Bad,
         .item = entityItem(trip->from),
         .followUp = replayOf(*trip)});
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
}

}  // namespace

Form crowdForm() {
  return {"bots",
          "Run 200 bots between the spawns and objectives",
          "Where they stick is drawn from yellow to red. A click on a place or a run replays it.",
          {numberParameter("count", "Bots", 1, 5000, kUsualCrowd),
           numberParameter("seed", "Random seed", 0, 1e9, kUsualSeed)}};
}

Answer tellCrowd(const View& view, const Values& values, const Progress& progress) {
  const std::vector<Trip> trips = runCrowd(
      view.requireSpace(), *view.network, static_cast<std::size_t>(values.number("count").value_or(kUsualCrowd)),
      static_cast<std::uint32_t>(values.number("seed").value_or(kUsualSeed)), progress);
  if (trips.empty()) refuse("bots need a spawn point, and an objective or a second spawn point to run to");
  const std::size_t arrived = arrivalsOf(trips);
  const auto noRoute = static_cast<std::size_t>(std::ranges::count(trips, Outcome::NoRoute, &Trip::outcome));
  Answer answer{fmt::format("{} of {} arrive.", arrived, counted(trips.size(), "bot")),
                arrived == trips.size() ? Tone::Good : Tone::Warning};
  answer.facts = {Fact::number("runs", trips.size()), Fact::number("arrived", arrived),
                  Fact::number("noRoute", noRoute)};
  if (arrived < trips.size())
    answer.notes.push_back(
        fmt::format("{} found no route, and {} gave up on the way.", noRoute, trips.size() - arrived - noRoute));
  showHeat(heatOf(trips), answer);
  showPlaces(view, trips, findStuckPlaces(*view.space, *view.network, trips, progress), answer);
  showRuns(trips, answer);
  addKey(answer.drawing.overlay, {"A goal", colours::kText, MarkerShape::Diamond});
  for (const Trip& trip : trips)
    answer.drawing.overlay.markers.push_back({trip.goal, MarkerShape::Diamond, 9, {colours::kText}});
  return answer;
}

}  // namespace nodescope::navmesh
