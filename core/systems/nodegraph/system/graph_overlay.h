#pragma once

#include "core/model/editing/node_changes.h"
#include "core/model/navigation_system.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// A rebuild with its three stages and the stored graph as a layer, or the stored graph alone.
Overlay makeGraphOverlay(const MapGraphs& graphs, GraphSource shown);
/// The three stages and the nodes of the game's report.
Overlay makeStageOverlay(const Recording& build);
MarkerShape shapeOf(NodeKind kind);

/// Marks where the moved and the deleted nodes are in the map.
void addGhosts(const MapGraphs& graphs, const NodeChanges& changes, Overlay& overlay);

}  // namespace nodescope
