#pragma once

#include "core/systems/navmesh/meshing/generator.h"

namespace nodescope::testing {

/// Adds sniper flags, encounters and approaches by the rules alone: every line is traced, and every goal searched.
void analysePlainly(const navmesh::Space& space, navmesh::Network& network);

}  // namespace nodescope::testing
