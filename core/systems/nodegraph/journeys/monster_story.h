#pragma once

#include "core/agents/monsters.h"
#include "core/base/io/progress.h"
#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// Adds a monster's hull and the node that it starts from, as the answer's first table and to its drawing.
void addMonster(const MapGraphs& graphs, const Monster& monster, Answer& answer);
/// After `addMonster`: how many nodes it has a route to, and where it arrives. Slow; throws Cancelled if asked to stop.
void addReach(const MapGraphs& graphs, const Monster& monster, Answer& answer, const Progress& progress);
/// For a script, a path corner or a node of the Gonarch's that has a monster, and for that monster.
void addPlayButton(const Site& site, EntityId entity, Answer& answer);

}  // namespace nodescope
