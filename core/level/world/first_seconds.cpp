#include "core/level/world/first_seconds.h"

#include "core/level/world/pushables.h"
#include "core/level/world/running_map.h"

namespace nodescope {

std::vector<PlacedModel> runFirstSeconds(const Level& level, const GameProfile& profile,
                                         const std::vector<PlacedModel>& spawned) {
  const Wiring wiring(level, profile, spawned);
  RunningMap map(wiring);
  map.admitPlayer();
  map.runUntil(profile.buildTime);
  std::vector<PlacedModel> models = spawned;
  for (const std::size_t model : map.stirred()) models[model] = map.posed(model);
  settlePushables(level, models);
  return models;
}

}  // namespace nodescope
