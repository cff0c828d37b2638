#pragma once

#include "core/systems/sectors/data/sector_map.h"

namespace nodescope::sectors {

/// Throws Cancelled if asked to stop, and InputError, without a file, for geometry that is too tangled.
SectorMap buildSectors(Arrangement arrangement, const Settings& settings, const Progress& progress = {});

}  // namespace nodescope::sectors
