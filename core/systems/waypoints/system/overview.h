#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// See NavigationSystem::overview. The system gives the headline.
std::vector<Table> tablesOfOverview(const View& view);

}  // namespace nodescope::waypoints
