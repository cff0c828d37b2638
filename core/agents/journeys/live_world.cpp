#include "core/agents/journeys/live_world.h"

#include <algorithm>

namespace nodescope {

LiveWorld::LiveWorld(const Habitat& habitat, std::span<const EntityId> absent)
    : habitat_(habitat), map_(habitat.wiring()), collision_(*habitat.site().level, habitat.wiring().spawned()) {
  for (const Creature& plant : habitat.plants()) collision_.addCreature(plant.entity, plant.bounds);
  for (const EntityId entity : absent) map_.remove(entity);
  advanceTo(0);
  shifts_.clear();
}

bool LiveWorld::isSliding(EntityId entity) const {
  return std::ranges::any_of(shifts_, [&](const Shift& shift) {
    return shift.after.entity == entity && shift.after.origin != shift.before.origin;
  });
}

void LiveWorld::advanceTo(float seconds) {
  map_.runUntil(kJourneyStart + seconds);
  shifts_.clear();
  for (const std::size_t model : map_.stirred()) {
    const auto known = poses_.find(model);
    const PlacedModel& before = known != poses_.end() ? known->second : habitat_.wiring().spawned()[model];
    const PlacedModel after = map_.posed(model);
    if (after.origin == before.origin && after.angles == before.angles && after.solidity == before.solidity) continue;
    shifts_.push_back({before, after});
    collision_.repose(*habitat_.site().level, after);
    poses_[model] = after;
  }
}

void LiveWorld::addMonstersOutside(const Bounds& box, EntityId self) {
  for (const Monster& monster : habitat_.monsters()) {
    const Bounds own = monster.species.box().moved(monster.origin);
    if (monster.entity != self && !monster.isMade && monster.matters() && !own.touches(box) &&
        !map_.isRemoved(monster.entity)) {
      collision_.addCreature(monster.entity, own);
    }
  }
}

}  // namespace nodescope
