#pragma once

#include "core/model/navigation_system.h"
#include "core/systems/waypoints/build/recording.h"

namespace nodescope::waypoints {

/// The stages that a rebuild went through, each with what it is for and what came of it.
std::vector<Stage> stagesOf(const Recording& recording);

}  // namespace nodescope::waypoints
