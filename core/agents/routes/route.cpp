#include "core/agents/routes/route.h"

#include <algorithm>

namespace nodescope {
namespace {

Waypoint detourFor(Waypoint waypoint, Vec3 place) {
  waypoint.place = place;
  waypoint.isDetour = true;
  waypoint.isGoal = false;
  return waypoint;
}

}  // namespace

std::span<const Waypoint> Route::ahead() const {
  std::size_t end = index;
  while (end < kSlots && !buffer[end].empty()) {
    if (buffer[end++].isGoal) break;
  }
  return std::span(buffer).subspan(index, end - index);
}

void Route::insertDetour(Vec3 apex) {
  const Waypoint detour = detourFor(current(), apex);
  std::shift_right(buffer.begin(), buffer.end(), 1);
  buffer[index] = detour;
}

void Route::simplify(const Scout& scout, Vec3 origin, HeightTest height) {
  const std::span<const Waypoint> old = ahead();
  if (old.size() < 2) return;
  const auto isClear = [&](Vec3 from, Vec3 to) { return scout.tryMove(from, to, height).clear(); };
  std::vector<Waypoint> kept;
  for (std::size_t at = 0; at + 1 < old.size(); ++at) {
    const Waypoint& waypoint = old[at];
    const Vec3 from = kept.empty() ? origin : kept.back().place;
    const Vec3 before = (from + waypoint.place) * 0.5F;
    const Vec3 after = (waypoint.place + old[at + 1].place) * 0.5F;
    const bool mayChange = !waypoint.isPurely(Purpose::Corner);
    if (mayChange && isClear(from, old[at + 1].place)) continue;
    if (mayChange && isClear(from, after)) {
      kept.push_back(detourFor(waypoint, after));
    } else if (mayChange && isClear(before, after)) {
      kept.push_back(detourFor(waypoint, before));
      kept.push_back(detourFor(waypoint, after));
    } else {
      kept.push_back(waypoint);
    }
  }
  kept.push_back(old.back());
  kept.emplace_back();
  std::copy_n(kept.begin(), std::min(kept.size(), kSlots), buffer.begin());
  index = 0;
}

}  // namespace nodescope
