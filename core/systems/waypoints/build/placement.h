#pragma once

#include "core/systems/waypoints/build/build_site.h"
#include "core/systems/waypoints/build/recording.h"

namespace nodescope::waypoints {

/// Fills an empty recording with the level's nodes, their offsets, the climb exits, and the Placed events.
void placeNodes(const Level& level, const BuildSite& site, std::size_t nodeLimit, Recording& recording);

}  // namespace nodescope::waypoints
