#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/base/io/text.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

std::string outcomeOfPass(std::span<const MergeEvent> events, bool recuts) {
  const auto made = static_cast<std::size_t>(
      std::ranges::count_if(events, [](const MergeEvent& event) { return event.verdict <= Verdict::Recut; }));
  if (recuts) return counted(made, "piece") + " shared out.";
  return fmt::format("{}; {} stayed apart.", counted(made, "merge"), counted(events.size() - made, "pair"));
}

}  // namespace

std::vector<Stage> listStages(const View& view) {
  const SectorMap& map = view.map();
  std::vector<Stage> stages;
  EventIndex first = 0;
  const auto addUntil = [&](std::string title, std::size_t end, std::string purpose, std::string outcome) {
    if (end > first)
      stages.push_back(
          {std::move(title), first, static_cast<EventIndex>(end - first), std::move(purpose), std::move(outcome)});
    first = static_cast<EventIndex>(end);
  };
  addUntil("Surfaces", view.firstMerge(),
           "Ground that faces up is cut into convex surfaces. Slope and headroom say whether it is walked, crawled or "
           "climbed.",
           fmt::format("{}, {} climbable.", counted(map.walkableSurfaces(), "walkable surface"),
                       map.surfaces.size() - map.walkableSurfaces()));
  for (std::size_t index = 0; index < map.passes.size(); ++index) {
    const Pass& pass = map.passes[index];
    const std::size_t end = index + 1 < map.passes.size() ? map.passes[index + 1].firstEvent : map.events.size();
    addUntil(
        fmt::format("{} {}", pass.recuts ? "Recut" : "Merge", index + 1), view.firstMerge() + end,
        pass.recuts
            ? "A piece is shared out between two of its neighbours, if both stay convex. Three pieces become two."
            : "Neighbours of the same kind of ground merge, if together they are convex. The longest borders go first.",
        outcomeOfPass(std::span(map.events).subspan(pass.firstEvent, end - pass.firstEvent), pass.recuts));
  }
  addUntil(
      "Links", view.firstTick(),
      "Sectors that share an edge get a walk link. Jumps, climbs, ladders and lifts get links of their own kind.",
      fmt::format("{} between {}.", counted(map.links.size(), "one-way link"), counted(map.sectors.size(), "sector")));
  const Timeline& timeline = view.timeline();
  if (timeline.ticks.empty()) return stages;
  addUntil(view.errand ? "Actor" : "Time", view.firstTick() + timeline.ticks.size(),
           "Each event is a tenth of a second, in which vehicles drive and lifts and trains run. An actor carries out "
           "the atoms of its route, and plans again when things change.",
           tellOutcome(timeline));
  return stages;
}

}  // namespace nodescope::sectors
