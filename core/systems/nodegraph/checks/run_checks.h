#pragma once

#include "core/base/io/progress.h"
#include "core/nodegraph/map_graphs.h"
#include "core/systems/nodegraph/checks/symptom.h"

namespace nodescope {

/// What every check finds, each traced to its cause. The worst come first.
std::vector<Symptom> findSymptoms(const MapGraphs& graphs, GraphSource checked, const Progress& progress = {});

/// The same as plain findings, with the lesser ones of each code folded together.
std::vector<Finding> runChecks(const MapGraphs& graphs, GraphSource checked, const Progress& progress = {});

}  // namespace nodescope
