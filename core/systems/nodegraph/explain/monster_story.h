#pragma once

#include "core/agents/monsters.h"
#include "core/base/io/progress.h"
#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// "32 × 32 × 72"
std::string describeSize(Hull hull);

/// Adds a monster's hull and the node that it starts from, as the answer's first table and to its drawing.
void addMonster(const MapGraphs& graphs, const Monster& monster, Answer& answer);
/// After `addMonster`: the nodes and the floor that it can reach. Slow; throws Cancelled if asked to stop.
void addReach(const MapGraphs& graphs, const Monster& monster, Answer& answer, const Progress& progress);

}  // namespace nodescope
