#pragma once

#include "core/systems/navmesh/analysis/lookout.h"
#include "core/systems/navmesh/mesh.h"

namespace nodescope::navmesh {

Bounds boundsOfSniperTargets(const Space& space, const Area& area);
/// The flag that `sniperViewFrom` gives, but quicker. Areas that are not `inSight` must be hidden.
std::uint8_t sniperFlagOf(const Space& space, const Mesh& mesh, Lookout& lookout, const std::vector<bool>& inSight);

}  // namespace nodescope::navmesh
