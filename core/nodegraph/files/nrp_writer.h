#pragma once

#include "core/level/level.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// The report that the game writes beside a graph, line for line. After a failed build it ends where the game's does.
std::string encodeNrp(const Recording& recording, const Level& level);

}  // namespace nodescope
