#pragma once

#include "core/base/io/file_source.h"
#include "core/base/io/progress.h"
#include "core/level/level.h"

namespace nodescope {

/// By its name.
bool isMapSource(const FileRef& file);
/// Compiles an editor's .map (Valve 220 or the standard format), .rmf or .jmf in memory, to the four hull trees and the
/// faces. A .vmf becomes a Source level.
Result<Level> loadMapSource(const FileRef& file, const Progress& progress = {});
/// The same entities, with no models.
Result<Level> loadSourceEntities(const FileRef& file);

}  // namespace nodescope
