#pragma once

#include "core/io/progress.h"
#include "core/navmesh/network.h"
#include "core/navmesh/space.h"

namespace nodescope::navmesh {

/// Gives each area the places where routes to it come into view.
void addApproaches(const Space& space, Network& network, const Progress& progress);

}  // namespace nodescope::navmesh
