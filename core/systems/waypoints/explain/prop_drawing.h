#pragma once

#include "core/level/source/source_data.h"
#include "core/model/overlay/overlay.h"

namespace nodescope::waypoints {

/// Its faces, shaded from the mark's colour, and a line along each piece that is too thin to show in a plan. Nothing,
/// if it has no shape.
void drawPropShape(const StaticProp& prop, const Mark& mark, Overlay& overlay);

}  // namespace nodescope::waypoints
