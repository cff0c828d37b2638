#pragma once

#include "core/model/answer.h"
#include "core/systems/nodegraph/system/node_graph_map.h"

namespace nodescope {

// What the commands print, with the facts that they give to scripts.

Answer reportFiles(const NodeGraphFiles& files, const Edits& edits);
Answer reportBuild(const MapGraphs& graphs);
/// Needs both graphs.
Answer reportComparison(const MapGraphs& graphs, const Progress& progress);

std::vector<Fact> factsOfPair(const MapGraphs& graphs, NodeIndex from, NodeIndex to);

}  // namespace nodescope
