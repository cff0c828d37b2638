#pragma once

#include "core/base/io/progress.h"
#include "core/systems/navmesh/network.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

/// Gives each area the places where routes to it come into view.
void addApproaches(const Space& space, Network& network, const Progress& progress);

}  // namespace nodescope::navmesh
