#pragma once

#include "core/base/io/progress.h"
#include "core/level/level.h"
#include "core/workspace/model_places.h"

namespace nodescope {

/// Gives a Source level's solid static props their models, from its pakfile and the places of `findModelPlaces`.
/// Returns a note if some are left without a shape.
std::optional<std::string> attachPropShapes(Level& level, const FileRef& map, const ModelFolders& folders,
                                            const Progress& progress = {});

}  // namespace nodescope
