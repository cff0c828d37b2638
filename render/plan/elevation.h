#pragma once

#include "core/model/overlay/projection.h"
#include "render/content/content.h"

class QPainter;

namespace nodescope {

/// A level from the front or the side: the walls that face the eye, lighter where nearer, under a line for each floor.
void paintElevation(QPainter& painter, const Content& content, const Projection& view);

}  // namespace nodescope
