#include "core/systems/sectors/time/timeline.h"

#include "core/systems/sectors/time/runner.h"

namespace nodescope::sectors {

Timeline playTimeline(const std::shared_ptr<const Built>& built, const Schedules& schedules,
                      const std::optional<Errand>& errand, const Progress& progress) {
  constexpr std::size_t kMostTicks = 6000;
  Timeline timeline;
  Traffic traffic(built, schedules, errand ? errand->object : std::nullopt, progress);
  timeline.ground = traffic.ground();
  for (const auto& [body, motion] : traffic.motions()) timeline.tracks[body] = motion.track();
  if (schedules.empty() && !errand) return timeline;

  std::optional<Runner> runner;
  if (errand) runner.emplace(built->map, *errand, traffic, timeline);
  for (bool goesOn = true; goesOn;) {
    progress.checkCancelled();
    const double now = Timeline::secondsAt(timeline.ticks.size());
    const bool isLast = timeline.ticks.size() + 1 == kMostTicks;
    Tick tick;
    for (const auto& [body, motion] : traffic.motions()) tick.placements[body] = motion.at(now);
    if (runner) runner->advance(tick);
    if (runner && isLast && !runner->isDone()) runner->stop();
    timeline.ticks.push_back(std::move(tick));
    goesOn = !isLast && (now < traffic.endsAt() - 1e-3 || (runner && !runner->isDone()));
  }
  // A lift that the actor calls has stood still until then.
  for (const auto& entry : timeline.ticks.back().placements) {
    for (Tick& tick : timeline.ticks)
      tick.placements.try_emplace(entry.first, built->map.arrangement.placementOf(entry.first));
  }
  return timeline;
}

}  // namespace nodescope::sectors
