#pragma once

#include "core/agents/journeys/journey.h"

namespace nodescope {

enum class Fault : std::uint8_t {
  None,
  NoRoute,
  Impassable,     ///< A breakable, or a door that is not for monsters or is locked.
  DoorNotOpened,  ///< It could open the door, but never tries.
  DoorInTheWay,   ///< It has opened the door, which blocks it all the same.
  Obstacle,       ///< Another entity, which the graph knows nothing of.
  Terrain,        ///< A wall, an edge or another floor.
  Trigger,
  Aimless,  ///< Nothing stops it, and yet it does not arrive.
};

/// Why a leg ends as it does, in a mapper's words.
struct Diagnosis {
  Fault fault = Fault::None;
  std::string culprit;  ///< "func_breakable (*150)", "a wall"
  std::string why;      ///< Sentences, as is the advice.
  std::string advice;
};

/// Of a journey's last leg.
Diagnosis diagnose(const Habitat& habitat, const Journey& journey);
/// "stops at func_breakable (*150) after 4.5 s"
std::string tellEnding(const Habitat& habitat, const Journey& journey);
/// What a look-ahead hit: "func_door (*3)", "a wall".
std::string nameBlocker(const Habitat& habitat, const Species& species, const LocalMove& block);
/// "node 12", "a detour point", "the goal"
std::string nameWaypoint(const Habitat& habitat, const Order& order, const Waypoint& waypoint);
std::string secondsText(float seconds);

}  // namespace nodescope
