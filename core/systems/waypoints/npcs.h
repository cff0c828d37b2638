#pragma once

#include "core/systems/waypoints/hulls.h"

namespace nodescope::waypoints {

struct JumpLimits {
  float rise = 80;
  float drop = 192;
  float distance = 250;
};

/// Whoever asks for a route: an NPC, or just a hull.
struct Traveller {
  std::string className;  ///< Empty for a bare hull.
  std::size_t hull = kHumanHull;
  Moves moves = kWalk;
  JumpLimits jump;
  bool bashes = false;
  int onlyHint = 0;  ///< If there is one, it goes only to nodes with this hint type.
  std::string name;  ///< The `targetname`, if it is one of the map's entities.
};

/// The common NPCs of a game.
std::vector<Traveller> npcsOf(Game game);
/// The hulls, with every ability, then the NPCs.
std::vector<Traveller> travellersOf(Game game, std::size_t hullCount);
/// "human", or "npc_combine_s (human)"
std::string titleOf(const Traveller& traveller, std::span<const Hull> hulls);

}  // namespace nodescope::waypoints
