#pragma once

#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// See NavigationSystem::limits. Empty without a rebuild, which alone knows how many nodes each one sees.
Answer answerBadNodes(const MapGraphs& graphs);

}  // namespace nodescope
