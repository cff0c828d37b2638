#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"

namespace nodescope {

/// Also for a map that is damaged, or of a version that cannot be read.
bool isCompiledMap(ByteSpan bytes);
/// A GoldSrc map: BSP version 30, as Half-Life, Blue Shift or Xash3D has it. Or a Source map: VBSP 19 to 21.
/// Throws InputError.
Level readCompiledMap(ByteSpan bytes, const FileRef& file);

}  // namespace nodescope
