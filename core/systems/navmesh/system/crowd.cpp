#include <fmt/format.h>

#include <map>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/systems/navmesh/bots/bot.h"
#include "core/systems/navmesh/system/journeys.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

constexpr float kHeatCell = 50;
constexpr std::size_t kMostCrowdRows = 12;

struct Heat {
  Vec3 sum{0};
  std::size_t frames = 0;
  std::size_t bots = 0;
  const Trip* latest = nullptr;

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
      heat = {heat.sum + point, heat.frames + 1, heat.bots + (heat.latest != &trip ? 1 : 0), &trip};
    }
  }
  std::vector<Heat> all;
  all.reserve(cells.size());
  for (const auto& entry : cells) all.push_back(entry.second);
  std::ranges::stable_sort(all, std::greater{}, &Heat::frames);
  return all;
}

void showHeat(const View& view, std::span<const Heat> heats, Answer& answer) {
  Table table{"Where they stick", {"At", "Bots", "Seconds"}};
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
    if (table.rows.size() == kMostCrowdRows) continue;
    table.rows.push_back(
        {{formatPoint(glm::round(heat.centre())), std::to_string(heat.bots), fmt::format("{:.1f}", heat.seconds())},
         Tone::Plain,
         areaItem(view.network->grid().nearest(heat.centre()))});
  }
  if (heats.empty()) answer.notes.emplace_back("None was ever stuck.");
  if (!heats.empty()) answer.tables.push_back(std::move(table));
  answer.facts.push_back({"heat.points", points});
  answer.facts.push_back({"heat.seconds", seconds});
}

}  // namespace

Form crowdForm() {
  return {"bots",
          "Run 200 bots between the spawns and objectives",
          "Where they stick is drawn from yellow to red.",
          {numberParameter("count", "Bots", 1, 5000, 200), numberParameter("seed", "Random seed", 0, 1e9, 1)}};
}

Answer tellCrowd(const View& view, const Values& values, const Progress& progress) {
  const std::vector<Trip> trips =
      runCrowd(view.requireSpace(), *view.network, static_cast<std::size_t>(values.number("count").value_or(200)),
               static_cast<std::uint32_t>(values.number("seed").value_or(1)), progress);
  if (trips.empty()) refuse("bots need a spawn point, and an objective or a second spawn point to run to");
  const auto arrived = static_cast<std::size_t>(std::ranges::count(trips, Outcome::Arrived, &Trip::outcome));
  const auto noRoute = static_cast<std::size_t>(std::ranges::count(trips, Outcome::NoRoute, &Trip::outcome));
  Answer answer{fmt::format("{} of {} arrive.", arrived, counted(trips.size(), "bot")),
                arrived == trips.size() ? Tone::Good : Tone::Warning};
  answer.facts = {Fact::number("runs", trips.size()), Fact::number("arrived", arrived),
                  Fact::number("noRoute", noRoute)};
  if (arrived < trips.size())
    answer.notes.push_back(
        fmt::format("{} found no route, and {} gave up on the way.", noRoute, trips.size() - arrived - noRoute));
  showHeat(view, heatOf(trips), answer);
  addKey(answer.drawing.overlay, {"A goal", colours::kText, MarkerShape::Diamond});
  Table failed{"Runs to repeat with \"Send a bot\"", {"From", "To", "Seed", "It"}};
  for (const Trip& trip : trips) {
    answer.drawing.overlay.markers.push_back({trip.goal, MarkerShape::Diamond, 9, {colours::kText}});
    if (trip.outcome == Outcome::Arrived || failed.rows.size() == kMostCrowdRows) continue;
    failed.rows.push_back({{fmt::format("ent:{}", trip.from.value), formatPoint(trip.goal), std::to_string(trip.seed),
                            trip.outcome == Outcome::NoRoute ? "has no route" : "gives up"},
                           Tone::Bad,
                           entityItem(trip.from)});
  }
  if (!failed.rows.empty()) answer.tables.push_back(std::move(failed));
  return answer;
}

}  // namespace nodescope::navmesh
