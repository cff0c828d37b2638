#pragma once

#include "core/base/io/progress.h"
#include "core/systems/waypoints/build/build_site.h"

namespace nodescope::waypoints {

/// New node entities, in order from one end of a gap to the other.
using Bridge = std::vector<Entity>;

/// A few ways for a hull to walk or fly from one node to another over new nodes, the best first. They are tested link
/// by link, without pruning. Throws Cancelled if asked to stop.
std::vector<Bridge> findBridges(const BuildSite& site, const Node& from, const Node& to, std::size_t hull,
                                const Progress& progress);

/// Whether the build would let the hull walk or fly between them, if it tested the pair.
bool linksPlainly(const BuildSite& site, const Node& a, const Node& b, std::size_t hull);

}  // namespace nodescope::waypoints
