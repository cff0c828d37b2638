#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

/// Takes the settings slope, climb-slope, headroom, crawl-headroom, step and split.
Result<SystemPtr> openSectors(const SystemInput& input, const Progress& progress);

}  // namespace nodescope
