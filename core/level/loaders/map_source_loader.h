#pragma once

#include "core/base/io/file_source.h"
#include "core/base/io/progress.h"
#include "core/level/level.h"

namespace nodescope {

/// Compiles an editor's .map (Valve 220 or the standard format) in memory, to the four hull trees and the faces.
Result<Level> loadMapSource(const FileRef& file, const Progress& progress = {});

}  // namespace nodescope
