#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// Whether the game will use the stored graph, whether it should, and whether it can hold the map's nodes.
std::vector<Finding> checkFiles(const View& view);

}  // namespace nodescope::waypoints
