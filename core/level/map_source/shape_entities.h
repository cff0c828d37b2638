#pragma once

#include "core/level/map_source/source_entity.h"

namespace nodescope {

/// Removes each `info_hullshape`, and gives its shape to the brushes that are to grow by it.
void applyHullShapes(std::vector<SourceEntity>& entities, EntityNotes& notes);

}  // namespace nodescope
