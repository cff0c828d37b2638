#pragma once

#include "core/model/editing/node_changes.h"

namespace nodescope {

/// The entity of a .vmf that stands for each node and link of an edited map, where there is one. An added entity has a
/// partner if it was written before. Hammer's IDs decide, and without them class and place.
std::map<EntityId, EntityId> pairWithVmf(const Level& edited, const NodeChanges& changes, const Level& source);

}  // namespace nodescope
