#pragma once

#include <span>
#include <vector>

#include "core/model/overlay/projection.h"

namespace nodescope {

struct WeightedLine : ScreenSegment {
  float pixels = 1;
};

/// For each line, the share of the picture around it that all lines together would cover at these widths.
/// It is the 70th percentile along the line, so that neither a busy end nor a quiet one decides alone.
/// The lines must lie within a picture of this size.
std::vector<float> crowdingOf(std::span<const WeightedLine> lines, Vec2 pictureSize);

}  // namespace nodescope
