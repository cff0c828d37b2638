#pragma once

#include "core/level/level.h"
#include "core/model/overlay/overlay.h"

namespace nodescope {

/// The lines, markers and labels that the world's walls do not hide from an eye inside the level. It needs no depth
/// buffer, and so no display. An eye outside sees everything.
Overlay seenFrom(Vec3 eye, const Level& level, Overlay overlay);

}  // namespace nodescope
