#pragma once

#include "core/model/overlay/colouring.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// By largest hull, and as each class of monster: the map's own first, then the rest of its profile's.
std::vector<ColourMode> graphColourModes(const MapGraphs& graphs, GraphSource shown);

}  // namespace nodescope
