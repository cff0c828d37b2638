#pragma once

#include "core/base/io/progress.h"
#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// What a map has gained, lost and changed against another version of it, and which monsters and scripts that affects.
/// Both need their rebuilds. The tone is bad if there is a new error. Throws Cancelled if asked to stop.
Answer compareVersions(const MapGraphs& before, const MapGraphs& after, const Progress& progress = {});

}  // namespace nodescope
