#pragma once

#include "core/base/io/progress.h"
#include "core/level/cell_tree.h"
#include "core/level/map_source/brush.h"

namespace nodescope {

/// Appends a tree to a level's pool, without the nodes that divide nothing, and returns its root.
HullRef storeHull(const CellTree& tree, std::vector<HullNode>& pool);

/// One hull of one model. Each brush is grown by its shape for that hull, which is mostly the hull's box.
/// Throws InputError, without a file name, if the tree would pass the limits.
CellTree compileHull(std::span<const Brush> brushes, ClipHull hull, const Progress& progress);

}  // namespace nodescope
