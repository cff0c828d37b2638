#pragma once

#include "core/level/level.h"

namespace nodescope {

/// The world's face that a sweep has just stopped at; null if that surface is not drawn.
const Face* findWorldFace(const Level& level, Vec3 point, Vec3 normal);

}  // namespace nodescope
