#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"

namespace nodescope {

/// Loads a GoldSrc map: BSP version 30, as Half-Life or Blue Shift orders it. Or a Source map: VBSP 19 to 21.
Result<Level> loadBsp(const FileRef& file);

}  // namespace nodescope
