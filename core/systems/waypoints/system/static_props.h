#pragma once

#include "core/level/level.h"
#include "core/level/source/source_data.h"
#include "core/model/answer.h"
#include "core/systems/waypoints/graph.h"

namespace nodescope::waypoints {

/// The layer "props" and its rows. If there are too many faces to draw, the props nearest to the graph keep theirs.
void addStaticProps(const Level& level, const Graph& graph, Overlay& overlay);

Answer inspectProp(const StaticProp& prop);

}  // namespace nodescope::waypoints
