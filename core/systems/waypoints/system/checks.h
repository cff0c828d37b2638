#pragma once

#include "core/systems/waypoints/fixing/trouble.h"
#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

std::vector<Trouble> findTroubles(const View& view);
/// The same, worst first.
std::vector<Finding> runChecks(const View& view);

}  // namespace nodescope::waypoints
