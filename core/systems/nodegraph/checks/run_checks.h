#pragma once

#include "core/base/io/progress.h"
#include "core/model/finding.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// Every check's findings, worst first, with the lesser ones of each code folded together.
std::vector<Finding> runChecks(const MapGraphs& graphs, GraphSource checked, const Progress& progress = {});

}  // namespace nodescope
