#pragma once

#include "core/base/io/progress.h"
#include "core/nodegraph/routing/usable_links.h"

namespace nodescope {

/// Fills in the graph's route bytes and row offsets from its links, byte for byte as the game does, faults and all.
RoutingFaults buildRoutingTables(Graph& graph, const Passages& passages, const Progress& progress = {});

}  // namespace nodescope
