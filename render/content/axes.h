#pragma once

#include "core/model/overlay/overlay.h"
#include "core/model/overlay/projection.h"

namespace nodescope {

/// The map's axes as this view sees them, starting at a pixel. One that points at the eye is left out.
Overlay axesAt(Vec2 pixel, const Projection& view);

}  // namespace nodescope
