#pragma once

#include "core/systems/navmesh/mesh.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

/// The map's ladders, without areas.
std::vector<Ladder> findLadders(const Space& space);
/// Gives the mesh the map's ladders, as the game does whenever it loads one.
void attachLadders(const Space& space, Mesh& mesh);

}  // namespace nodescope::navmesh
