#pragma once

#include "core/model/overlay/overlay.h"
#include "core/nodegraph/data/graph.h"

namespace nodescope {

/// Colours that tell neighbouring groups apart. They repeat after ten.
Colour colourOfGroup(std::size_t group);

/// Every route that a table gives from one node, each in the colour of its first hop. Nodes of the same kind that it
/// has no route to are crossed out.
void drawHopTree(const Graph& graph, TableId table, NodeNumber source, Overlay& overlay);

}  // namespace nodescope
