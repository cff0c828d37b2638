#pragma once

#include "core/base/io/progress.h"
#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// Shades the floor that a hull can walk and from which no land node is in sight.
Answer answerBlindFloor(const Site& site, const Graph& graph, Hull hull, const Progress& progress);
/// The surfaces round a point that really stop a hull.
Answer answerClipHull(const Site& site, Hull hull, Vec3 centre);
/// The links that hang on the heading's rounding, or on something that moves while the map starts.
Answer answerFragileLinks(const MapGraphs& graphs, const Progress& progress);

}  // namespace nodescope
