#pragma once

#include <map>
#include <optional>

#include "core/level/entity.h"

namespace nodescope {

/// The node entities that differ from the map's. An id within the level's entities replaces that entity, or deletes it
/// if the value is empty. Higher ids are added nodes, which come after all others in the order of their ids.
using NodeChanges = std::map<EntityId, std::optional<Entity>>;

}  // namespace nodescope
