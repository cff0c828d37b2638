#pragma once

#include "render/picture/picture.h"

class QPainter;

namespace nodescope {

/// The title and caption above a picture, and the legend and scale bar below it.
void paintCaptions(QPainter& painter, const Picture& picture, const Projection& view);

}  // namespace nodescope
