#pragma once

#include "core/model/overlay/overlay.h"

namespace nodescope {

struct HeightRange {
  float low = std::numeric_limits<float>::lowest();
  float high = std::numeric_limits<float>::max();

  bool operator==(const HeightRange&) const = default;
};

/// The storeys on which many nodes or areas lie, from the lowest up. Together they cover all heights, so there is at
/// least one. Stairs and crates between them make no floor.
std::vector<HeightRange> floorsOf(const Overlay& overlay);

}  // namespace nodescope
