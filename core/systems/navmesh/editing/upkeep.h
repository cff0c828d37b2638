#pragma once

#include "core/systems/navmesh/mesh.h"

/// What every edit needs in order to leave a mesh that the game loads.
namespace nodescope::navmesh {

/// Throws a usage error if there is none.
Area& areaWithId(Mesh& mesh, AreaId id);
/// One above the highest, as in the game.
AreaId nextAreaId(const Mesh& mesh);

/// Gives an area whose id is 0 or another's a new one.
void mendIds(Mesh& mesh);
/// Removes whatever names an area, a spot or a ladder that does not exist, and encounters over a lost connection.
void dropLooseEnds(Mesh& mesh);
/// Only the connections, which crash Source. Says whether there were any.
bool dropLooseConnections(Mesh& mesh);

/// Takes areas out. Their hiding spots go to whichever area is now under them, and their visibility to their heirs.
void removeAreas(Mesh& mesh, std::span<const AreaId> ids);
/// Whoever sees `old` sees `fresh` too.
void shareVisibility(Mesh& mesh, AreaId old, AreaId fresh);
/// Moves each of these spots to the area under it, or drops it.
void settleSpots(Mesh& mesh, std::span<const Spot> spots);

}  // namespace nodescope::navmesh
