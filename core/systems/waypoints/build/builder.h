#pragma once

#include "core/base/io/progress.h"
#include "core/level/level.h"
#include "core/systems/waypoints/build/recording.h"
#include "core/systems/waypoints/hulls.h"

namespace nodescope::waypoints {

/// Builds a Source level's graph by the game's rules, with the same result on any number of threads. A stored graph
/// tells only how many hulls the game has, and whether it has raised the node limit. Throws Cancelled if asked to stop.
Recording buildGraph(const Level& level, Game game, const Progress& progress = {}, const Graph* stored = nullptr);

/// The same in two parts, for building again and again.
std::shared_ptr<const BuildSite> makeSite(const Level& level, Game game, const Graph* stored);
/// `earlier` may be any build on this site of the same entities with some changed. It only spares work.
Recording buildOnSite(const Level& level, std::shared_ptr<const BuildSite> site, const Graph* stored,
                      const Recording* earlier, const Progress& progress);

}  // namespace nodescope::waypoints
