#pragma once

#include "core/systems/navmesh/mesh.h"

/// Edits of what leads where. They throw a usage error that says why one cannot be made.
namespace nodescope::navmesh {

/// `Only` is for connecting: one way, and the way back goes.
enum class WaysOfEdit : std::uint8_t { Both, One, Only };

/// Unless it is there already.
void addConnection(Area& from, Direction side, AreaId to);

void connectAreas(Mesh& mesh, AreaId from, AreaId to, WaysOfEdit ways);
void disconnectAreas(Mesh& mesh, AreaId from, AreaId to, WaysOfEdit ways);
/// Joins an area, both ways, to each that it touches and that is at most a step higher or lower there.
void connectToTouching(Mesh& mesh, AreaId id);

// Only Source's files hold ladders. Both sides of the link are set, or cleared.
void connectLadder(Mesh& mesh, std::size_t index, AreaId id);
void disconnectLadder(Mesh& mesh, std::size_t index, AreaId id);

}  // namespace nodescope::navmesh
