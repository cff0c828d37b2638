#pragma once

#include "core/base/io/progress.h"
#include "core/systems/navmesh/analysis/sight.h"
#include "core/systems/navmesh/network.h"

namespace nodescope::navmesh {

/// Holds every `encounterPath` across an area.
Bounds boundsOfEncounters(const Network& network, AreaIndex index);
std::vector<Encounter> findEncounters(const Space& space, const Network& network, AreaIndex index,
                                      std::span<const Lookout> inCover, const Progress& progress);

}  // namespace nodescope::navmesh
