#pragma once

#include <map>
#include <span>

#include "core/level/game_profile.h"
#include "core/level/level.h"

namespace nodescope {

/// What a map's entities are to each other: all that stays the same from one run of it to the next. It refers to the
/// level, which must outlive it.
class Wiring {
 public:
  Wiring(const Level& level, const GameProfile& profile, std::vector<PlacedModel> spawned);

  const Level& level() const { return level_; }
  std::span<const PlacedModel> spawned() const { return spawned_; }
  /// An index into `spawned`; none for an entity without brushes.
  std::optional<std::size_t> modelOf(EntityId entity) const;
  Behaviour behaviourOf(EntityId entity) const;
  /// In entity order.
  std::span<const EntityId> named(std::string_view name) const;
  /// Trains, fans and pendulums, which may start without a trigger.
  std::span<const EntityId> selfStarters() const { return selfStarters_; }
  /// Each `trigger_auto` that fires on a fresh start.
  std::span<const EntityId> autos() const { return autos_; }
  /// How many entities must fire a `multisource` before it is on. None if a global state keeps it off.
  std::optional<int> inputsOf(EntityId multisource) const;

 private:
  bool isGlobalOn(std::string_view state) const;

  const Level& level_;
  std::vector<PlacedModel> spawned_;
  std::vector<Behaviour> behaviours_;  ///< Of each model.
  std::map<std::string_view, std::vector<EntityId>> named_;
  std::vector<EntityId> selfStarters_;
  std::vector<EntityId> autos_;
};

/// A `multi_manager`'s target, and how many seconds it waits.
struct ManagedTarget {
  std::string_view name;
  float delay = 0;
};
std::vector<ManagedTarget> targetsOfManager(const Entity& manager);

}  // namespace nodescope
