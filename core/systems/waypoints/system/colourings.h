#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// By widest hull, and as each of the game's NPCs.
std::vector<ColourMode> waypointColourModes(const View& view);

}  // namespace nodescope::waypoints
