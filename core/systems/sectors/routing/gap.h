#pragma once

#include "core/systems/sectors/routing/router.h"

namespace nodescope::sectors {

/// Where the ground that an actor can get to comes nearest to the ground from which it could get to its goal.
struct Gap {
  Spot from;
  Spot to;
  LinkKind kind = LinkKind::Jump;  ///< Of the link that would close it.
  std::string whyNoHint;           ///< Empty if a hint can be that link.
};

/// The nearest that a hint can close for this actor, or else the nearest of all. None if no edge is open.
std::optional<Gap> findGap(const SectorMap& map, const Router& router, const Actor& actor, const Route& failed);

}  // namespace nodescope::sectors
