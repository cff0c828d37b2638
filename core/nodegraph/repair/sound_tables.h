#pragma once

#include "core/base/io/progress.h"
#include "core/nodegraph/routing/usable_links.h"

namespace nodescope {

/// Fills in tables without the game's faults: every hop is the best one that fits its byte, and since all hops towards
/// one target come from one search, none can loop. Returns what had to be given up, in sentences.
std::vector<std::string> buildSoundTables(Graph& graph, const Passages& passages, const Progress& progress);

}  // namespace nodescope
