#pragma once

#include "core/systems/navmesh/analysis/sight.h"
#include "core/systems/navmesh/mesh.h"

namespace nodescope::navmesh {

Bounds boundsOfSniperTargets(const Space& space, const Area& area);
/// The flag that `sniperViewFrom` gives, but quicker.
std::uint8_t sniperFlagOf(const Space& space, const Mesh& mesh, const Lookout& lookout);

}  // namespace nodescope::navmesh
