#pragma once

#include "core/base/io/progress.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// What a repaired build changes for monsters, set against the game's own build of the same nodes.
std::vector<std::string> summariseRepair(const Recording& repaired, const Recording& game, const Progress& progress);

}  // namespace nodescope
