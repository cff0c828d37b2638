#pragma once

#include "core/waypoints/system/view.h"

namespace nodescope::waypoints {

Answer inspectItem(const View& view, Item item);
Answer inspectLimits(const View& view);
/// What the files are, with the facts of `info --json`.
Answer describeFiles(const SystemInput& input, const Graph* stored);

}  // namespace nodescope::waypoints
