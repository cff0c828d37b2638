#pragma once

#include <QColor>
#include <QPointF>

#include "core/model/overlay/layer.h"

class QPainter;

namespace nodescope {

inline constexpr int kMarkerShapeCount = static_cast<int>(MarkerShape::Barrier) + 1;

/// A shape and its outline reach this many times its radius from its middle.
inline constexpr qreal kMarkerReach = 1.6;

/// The one drawing of each shape, for plans, the 3D view's atlas and swatches.
void paintMarker(QPainter& painter, MarkerShape shape, QPointF at, qreal radius, const QColor& colour,
                 const QColor& outline);

}  // namespace nodescope
