#pragma once

#include "core/base/io/progress.h"
#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// See NavigationSystem::inspect.
Answer inspectItem(const MapGraphs& graphs, Item item);
/// See NavigationSystem::inspectClosely: a link's walks, and what a monster can reach.
std::optional<Answer> inspectItemClosely(const MapGraphs& graphs, Item item, const Progress& progress);

}  // namespace nodescope
