#pragma once

#include "core/base/io/progress.h"
#include "core/level/world/site.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// An order of the nodes in which next hops fit their byte. It is the game's own order if that will do.
std::vector<NodeIndex> chooseNumbering(const Recording& build, const Site& site, std::vector<NodeIndex> gameOrder,
                                       const Progress& progress);

}  // namespace nodescope
