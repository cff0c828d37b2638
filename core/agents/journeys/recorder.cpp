#include "core/agents/journeys/recorder.h"

#include <algorithm>

namespace nodescope {

void Recorder::note(Decision decision) {
  decision.think = now();
  decision.leg = journey_.legs.size() - 1;
  journey_.decisions.push_back(decision);
  if (decision.choice == Choice::UsesDoor) doors_.insert(decision.entity);
}

void Recorder::noteLook(Vec3 end, bool blocked) {
  think_.lookedAt = end;
  think_.blocked = blocked;
}

void Recorder::endThink(Vec3 origin, const Route& route, const LiveWorld& world) {
  for (const LiveWorld::Shift& shift : world.shifts()) {
    if (doors_.contains(shift.after.entity)) journey_.poses.push_back({now(), shift.after});
  }
  const std::span<const Waypoint> ahead = route.ahead();
  if (journey_.routes.empty() || !std::ranges::equal(ahead, journey_.routes.back()))
    journey_.routes.emplace_back(ahead.begin(), ahead.end());
  think_.origin = origin;
  think_.route = static_cast<std::uint32_t>(journey_.routes.size() - 1);
  journey_.thinks.push_back(std::exchange(think_, {}));
}

}  // namespace nodescope
