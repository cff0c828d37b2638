#pragma once

#include "core/model/answer.h"
#include "core/model/system_input.h"
#include "core/systems/waypoints/graph.h"

namespace nodescope::waypoints {

/// What the files are, with the facts of `info --json`.
Answer describeFiles(const SystemInput& input, const Graph* stored);

}  // namespace nodescope::waypoints
