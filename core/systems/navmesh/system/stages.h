#pragma once

#include "core/model/navigation_system.h"
#include "core/systems/navmesh/generate/recording.h"

namespace nodescope::navmesh {

/// The stages that a generator went through, each with what it is for and what came of it.
std::vector<Stage> stagesOf(const Recording& recording);

}  // namespace nodescope::navmesh
