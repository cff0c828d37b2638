#pragma once

#include "core/level/map_source/source_entity.h"

namespace nodescope {

/// Scales and moves an entity's brushes as its `zhlt_transform` says. Its origin stays. A faulty value changes nothing.
void applyTransform(SourceEntity& source, EntityNotes& notes);

}  // namespace nodescope
