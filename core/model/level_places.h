#pragma once

#include <span>

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

/// "there is no node 12: they run from 0 to 9"
Error noSuch(std::string_view what, int number, std::size_t count);

/// A brush entity's box where it stands, or a point entity's origin.
Bounds boundsOfEntity(const Level& level, std::span<const PlacedModel> models, EntityId entity);

/// Finds "x,y,z", "ent:N" or an entity's name. The level may be null. `ownForms` names what else the system takes,
/// such as "a node number", for the error.
Result<Location> locateInLevel(const Level* level, std::span<const PlacedModel> models, std::string_view text,
                               std::string_view ownForms);

/// An entity's name, outline and keys. A system puts its own tables before the keys.
Answer describeEntity(const Level& level, std::span<const PlacedModel> models, EntityId entity);

}  // namespace nodescope
