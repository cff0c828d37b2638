#pragma once

#include "core/systems/waypoints/fixing/trial.h"
#include "core/systems/waypoints/fixing/trouble.h"

namespace nodescope::waypoints {

/// Alternatives for one place, the best first. One of them is enough.
using Alternatives = std::vector<Proposal>;

/// What may mend a trouble, the likeliest first. Nothing has been built yet. Throws Cancelled if asked to stop.
std::vector<Alternatives> proposalsFor(const LiveGraph& graph, const Trouble& trouble, const Progress& progress);

/// By node: its zone over the links on which the hull has one of the moves.
std::vector<Zone> zonesOfHull(const Graph& graph, std::size_t hull, Moves moves);

}  // namespace nodescope::waypoints
