#pragma once

#include "core/systems/waypoints/build/build_site.h"
#include "core/systems/waypoints/build/recording.h"

namespace nodescope::waypoints {

/// How a hull's footprint falls from a node that is dropped.
SourceSweep dropOfHull(const BuildSite& site, const Node& node, std::size_t hull);

/// Fills an empty recording with the level's nodes, their offsets, the climb exits, and the Placed events.
void placeNodes(const Level& level, const BuildSite& site, std::size_t nodeLimit, Recording& recording);

}  // namespace nodescope::waypoints
