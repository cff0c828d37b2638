#pragma once

#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// See NavigationSystem::inspect.
Answer inspectItem(const MapGraphs& graphs, Item item);
/// See NavigationSystem::limits.
Answer inspectLimits(const MapGraphs& graphs);

}  // namespace nodescope
