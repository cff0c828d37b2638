#pragma once

#include "core/system/answer.h"
#include "core/system/system_input.h"
#include "core/waypoints/graph.h"

namespace nodescope::waypoints {

/// What the files are, with the facts of `info --json`.
Answer describeFiles(const SystemInput& input, const Graph* stored);

}  // namespace nodescope::waypoints
