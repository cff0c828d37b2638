#pragma once

#include "core/model/navigation_system.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// A rebuild with its three stages and the stored graph as a layer, or the stored graph alone.
Overlay makeGraphOverlay(const MapGraphs& graphs, GraphSource shown);
/// A recording's three stages and its nodes.
Overlay makeStageOverlay(const Recording& build);
/// Counts what a filter shows of that overlay.
std::vector<LegendEntry> makeGraphLegend(const Overlay& overlay, const OverlayFilter& filter);

MarkerShape shapeOf(NodeKind kind);

}  // namespace nodescope
