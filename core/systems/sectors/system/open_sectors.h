#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

std::vector<Parameter> sectorSettings();
Result<SystemPtr> openSectors(const SystemInput& input, const Progress& progress);

}  // namespace nodescope
