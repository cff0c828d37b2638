#include "core/systems/senses/run.h"

#include <fmt/format.h>

#include <algorithm>

namespace nodescope::senses {
namespace {

constexpr Tick kTicksBetweenKept = 100;
constexpr std::size_t kMostLogEntries = 250'000;
constexpr std::size_t kMostSteps = 1'000'000;

void requireRoom(std::size_t count, std::size_t most, std::string_view what, Tick tick) {
  if (count <= most) return;
  refuse(fmt::format("after {} s there are more than {} {}; shorten the scenario, or use fewer monsters",
                     tick / kTicksPerSecond, most, what));
}

}  // namespace

Run::Run(Cast cast, const Progress& progress) : cast_(std::move(cast)), lives_(cast_.sources.size()) {
  Moment now = startOf(cast_);
  for (const MonsterState& monster : now.monsters) trails_.push_back({monster.origin});
  for (std::size_t steps = 0;;) {
    if (now.tick % kTicksBetweenKept == 0) {
      progress.report("Listening", static_cast<float>(now.tick) / static_cast<float>(cast_.ticks()));
      kept_.push_back(now);
    }
    if (now.tick == cast_.ticks()) break;
    advance(cast_, now, &log_);
    int& loudest = playerVolumes_.emplace_back(0);
    for (const PlayerScript& player : cast_.players)
      loudest = std::max(loudest, now.pool[player.player().value].volume);
    mostSlotsUsed_ = std::max(mostSlotsUsed_, now.pool.activeList().size());
    for (std::size_t monster = 0; monster < trails_.size(); ++monster) {
      const Vec3 origin = now.monsters[monster].origin;
      if (origin == trails_[monster].back()) continue;
      trails_[monster].push_back(origin);
      ++steps;
    }
    requireRoom(log_.size(), kMostLogEntries, "entries in the log", now.tick);
    requireRoom(steps, kMostSteps, "steps of monsters", now.tick);
  }
  for (const LogEntry& entry : log_) {
    if (entry.what == Happening::Made || entry.what == Happening::Dropped)
      lives_[entry.stimulus.source.index()] = {entry.tick, {}, entry.slot};
    if (entry.what == Happening::Swept) lives_[entry.stimulus.source.index()].swept = entry.tick;
  }
}

std::span<const LogEntry> Run::logOf(Tick tick) const {
  return {std::ranges::lower_bound(log_, tick, {}, &LogEntry::tick),
          std::ranges::upper_bound(log_, tick, {}, &LogEntry::tick)};
}

Moment Run::at(Tick tick) const {
  tick = std::min(tick, cast_.ticks());
  Moment now = kept_[tick / kTicksBetweenKept];
  while (now.tick < tick) advance(cast_, now, nullptr);
  return now;
}

}  // namespace nodescope::senses
