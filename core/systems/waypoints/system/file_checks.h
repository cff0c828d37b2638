#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// Whether the game will use the stored graph, and whether it should.
void checkFiles(const View& view, std::vector<Finding>& findings);
void checkNodeCount(const View& view, std::vector<Finding>& findings);

}  // namespace nodescope::waypoints
