#pragma once

#include "core/base/io/file_source.h"
#include "core/base/io/progress.h"
#include "core/level/level.h"

namespace nodescope {

/// Makes of Hammer's .vmf and its instances what a compiler would. Throws InputError, which names the file.
Level readVmfLevel(const FileRef& file, const Progress& progress = {});
/// The same entities, with no models.
Level readVmfEntities(const FileRef& file);

}  // namespace nodescope
