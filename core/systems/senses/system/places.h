#pragma once

#include "core/model/navigation_system.h"
#include "core/systems/senses/cast.h"

namespace nodescope::senses {

/// Finds "monster:N", "event:N", "use:N", "point:N", "player", "player:N", and what any level has. A monster's entity,
/// or its maker, gives the monster.
Result<Location> locateIn(const Cast& cast, std::string_view text);
/// None for an item that is not a monster, a source, a use or a point of a path.
std::optional<Vec3> placeOf(const Cast& cast, Item item);
/// The entity that an item is, or stands for; none if there is none.
EntityId entityBehind(const Cast& cast, Item item);
std::string referenceTo(const Cast& cast, Item item);
/// From "time" in seconds, or else from the playback position "moment". None at the start and the end of the timeline,
/// which stand for the scenario as a whole. Throws InputError.
std::optional<Tick> tickIn(const Cast& cast, const Values& values);
KeyTable keysOf(const Cast& cast);

}  // namespace nodescope::senses
