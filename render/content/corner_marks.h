#pragma once

#include <span>

#include "core/model/overlay/overlay.h"
#include "core/model/overlay/projection.h"

/// Overlays that keep their place in the picture.
namespace nodescope {

/// The map's axes as this view sees them, starting at a pixel. One that points at the eye is left out.
Overlay axesAt(Vec2 pixel, const Projection& view);

/// A column of samples with their meanings, in the top left corner.
Overlay keysInCorner(std::span<const LegendKey> keys, const Projection& view);

}  // namespace nodescope
