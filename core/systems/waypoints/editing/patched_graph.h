#pragma once

#include "core/model/editing/node_changes.h"
#include "core/systems/waypoints/build/recording.h"

namespace nodescope::waypoints {

/// A stored graph with what edits have changed between two rebuilds, the one `before` them and the one `after`. Every
/// other node and link stays the game's own, even where the rebuilds have it wrong. `level` is without the edits.
Graph patchGraph(const Graph& stored, const Level& level, const NodeChanges& changes, const Recording& before,
                 const Recording& after);

}  // namespace nodescope::waypoints
