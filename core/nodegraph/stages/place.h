#pragma once

#include "core/nodegraph/recording.h"
#include "core/nodegraph/site.h"

namespace nodescope {

/// How far a land node falls at most.
inline constexpr float kLongestFall = 384;

/// Every node of the map in entity order, including those beyond the game's limit.
std::vector<PlacedNode> placeNodes(const Site& site);

}  // namespace nodescope
