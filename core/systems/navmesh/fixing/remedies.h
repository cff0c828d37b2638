#pragma once

#include "core/systems/navmesh/bots/reach.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/fixing/proposal.h"

namespace nodescope::navmesh {

/// Adds whatever edits might cure one finding. The view must outlive the proposals.
void proposeFor(const View& view, const Examination& found, const Finding& finding, Proposals& proposals);

/// Takes the floor round an obstacle out of the mesh, so that routes lead round it.
void proposeCuttingOut(const View& view, AreaIndex area, Vec3 obstacle, Proposals& proposals);
/// Opens a way from an area in the first set to one in the second, where a player can take it.
void proposeJoining(const View& view, const AreaSet& from, const AreaSet& to, Proposals& proposals);
/// Draws an area under a spawn point or an objective, and joins it to the mesh.
void proposeFloorUnder(const View& view, const Bounds& landmark, Proposals& proposals);

/// Null unless the finding is about a place where bots stick.
const StuckPlace* placeOf(const Examination& found, const Finding& finding);

}  // namespace nodescope::navmesh
