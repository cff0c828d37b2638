#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

/// Worst first, with the lesser ones of each code folded together.
std::vector<Finding> runChecks(const View& view);

/// What the mesh alone shows: islands, traps, and ids that name nothing.
void checkConnectivity(const View& view, std::vector<Finding>& findings);
/// What needs the map.
void checkAgainstMap(const View& view, std::vector<Finding>& findings);

/// Makes the finding frame and draw these areas, and weigh as much as their floor.
Finding aboutAreas(Finding finding, const View& view, std::span<const AreaIndex> areas);

}  // namespace nodescope::navmesh
