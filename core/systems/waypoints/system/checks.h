#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// Worst first.
std::vector<Finding> runChecks(const View& view);

}  // namespace nodescope::waypoints
