#pragma once

#include "core/workspace/open_options.h"

namespace nodescope {

/// Reads a compiled map, a source or a mesh with the format that recognises it. The error for any other file says what
/// it is instead.
Result<Level> loadLevel(const FileRef& file, const OpenOptions& options = {}, const Progress& progress = {});

}  // namespace nodescope
