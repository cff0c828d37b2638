#pragma once

#include "core/systems/navmesh/network.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

/// A place that bots must get to.
struct Landmark {
  enum class Kind : std::uint8_t { CounterTerrorist, Terrorist, Objective };

  Kind kind = Kind::Objective;
  EntityId entity;
  Bounds bounds;  ///< A point, or a zone.

  bool isSpawn() const { return kind != Kind::Objective; }
  /// The game lifts a player by 1 when he spawns.
  Vec3 seed() const { return raised(bounds.low, 1); }
};

/// Spawn points, bomb sites, hostages, and rescue and escape zones, in the map's order.
std::vector<Landmark> findLandmarks(const Space& space);
/// Where the mesh meets it; nothing if it is off the mesh.
std::optional<Vec3> floorOf(const Landmark& landmark, const Network& network);
/// None if it is off the mesh.
AreaIndex areaOf(const Landmark& landmark, const Network& network);
/// Whether a team must get to an objective in order to win, or to keep the other from winning.
bool isNeededBy(Landmark::Kind team, const Entity& objective);

}  // namespace nodescope::navmesh
