#pragma once

#include "core/systems/navmesh/analysis/lookout.h"
#include "core/systems/navmesh/mesh.h"

namespace nodescope::navmesh {

Bounds boundsOfSniperTargets(const Space& space, const Area& area);
/// Whether the area has a target in view so far away that the spot is ideal, whatever else it sees.
bool makesIdeal(const Space& space, const Area& area, Lookout& lookout);
/// The flag that `sniperViewFrom` gives, if no area `makesIdeal`. Those that are not `inSight` must be hidden.
std::uint8_t sniperFlagOf(const Space& space, const Mesh& mesh, Lookout& lookout, const std::vector<bool>& inSight);

}  // namespace nodescope::navmesh
