#pragma once

#include "core/agents/journeys/habitat.h"
#include "core/level/world/running_map.h"

namespace nodescope {

/// Journeys begin this many seconds after the map starts, when what moves by itself has settled.
inline constexpr float kJourneyStart = 3;

/// One run of a map with no player in it, from the start of a journey.
class LiveWorld {
 public:
  /// A model that has just moved, or appeared or gone.
  struct Shift {
    PlacedModel before;
    PlacedModel after;
  };

  explicit LiveWorld(const Habitat& habitat, std::span<const EntityId> absent = {});

  const Habitat& habitat() const { return habitat_; }
  const CollisionWorld& collision() const { return collision_; }
  RunningMap& map() { return map_; }
  /// What changed in the last `advanceTo`.
  std::span<const Shift> shifts() const { return shifts_; }
  /// Whether it has a linear velocity, which a rotating door has not.
  bool isSliding(EntityId entity) const;

  /// In seconds since the journey began.
  void advanceTo(float seconds);
  /// Stands the map's monsters where they start, all but those in the way of this box.
  void addMonstersOutside(const Bounds& box, EntityId self);

 private:
  const Habitat& habitat_;
  RunningMap map_;
  std::map<std::size_t, PlacedModel> poses_;  ///< Of the models that have left their spawn pose.
  CollisionWorld collision_;
  std::vector<Shift> shifts_;
};

}  // namespace nodescope
