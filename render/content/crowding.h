#pragma once

#include <span>
#include <vector>

#include "core/model/overlay/projection.h"

namespace nodescope {

/// For each line, the share of the picture around it that all lines together would cover if they were a pixel wide.
/// It is the 70th percentile along the line, so that neither a busy end nor a quiet one decides alone.
/// The lines must lie within a picture of this size.
std::vector<float> crowdingOf(std::span<const ScreenSegment> lines, Vec2 pictureSize);

}  // namespace nodescope
