#pragma once

#include "core/nodegraph/map_graphs.h"
#include "core/systems/nodegraph/editing/edits.h"

namespace nodescope {

/// A node has its entity's key, or the one that it was added with, wherever it has been moved.
KeyTable nodeKeys(const MapGraphs& graphs, KeyTable entities, const Edits& edits);
/// A link is known by the places of its nodes' keys.
KeyTable linkKeys(const MapGraphs& graphs, const Edits& edits);

/// A node or link of the stored graph as the rebuild's own item, and the other way. Each gives the item itself if the
/// other graph lacks it.
Item asRebuilt(const MapGraphs& graphs, Item item);
Item asStored(const MapGraphs& graphs, Item item);

}  // namespace nodescope
