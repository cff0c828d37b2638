#pragma once

#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// See NavigationSystem::overview.
Answer overviewOf(const MapGraphs& graphs);

}  // namespace nodescope
