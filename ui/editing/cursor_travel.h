#pragma once

#include <QPointF>

#include "core/model/overlay/projection.h"

namespace nodescope {

/// How far the cursor has gone on a plane through the grip: a level one, or an upright one that faces the eye.
std::optional<Vec3> cursorTravel(const Projection& view, Vec3 grip, QPointF from, QPointF to, bool upright);

}  // namespace nodescope
