#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

Answer inspectItem(const View& view, Item item);
Answer inspectLimits(const View& view);

}  // namespace nodescope::waypoints
