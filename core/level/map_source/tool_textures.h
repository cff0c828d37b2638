#pragma once

#include "core/level/geometry.h"
#include "core/level/map_source/brush.h"

namespace nodescope {

// A compiler knows its tool textures by how their names start, in any letter case.

/// Sets a brush's kind, its clip hulls and which of its sides grow.
void applyToolTextures(Brush& brush);
/// How a source's texture is drawn.
SurfaceKind sourceSurfaceKind(std::string_view texture);

}  // namespace nodescope
