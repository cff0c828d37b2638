#pragma once

#include "core/model/navigation_system.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// The stages that a build went through, each with what it is for and what came of it.
std::vector<Stage> stagesOf(const Recording& build);

}  // namespace nodescope
