#pragma once

#include "core/base/io/progress.h"
#include "core/level/level.h"
#include "core/systems/waypoints/build/recording.h"
#include "core/systems/waypoints/hulls.h"

namespace nodescope::waypoints {

/// Builds a Source level's graph by the game's rules, with the same result on any number of threads. It is an estimate,
/// since the shapes of props are not in the map. A stored graph tells only how many hulls the game has, and whether it
/// has raised the node limit. Throws Cancelled if asked to stop.
Recording buildGraph(const Level& level, Game game, const Progress& progress = {}, const Graph* stored = nullptr);

}  // namespace nodescope::waypoints
