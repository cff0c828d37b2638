#pragma once

#include "core/model/navigation_system.h"
#include "core/systems/senses/cast.h"

namespace nodescope::senses {

/// Finds "monster:N", "event:N", "point:N", "player", and what any level has. A monster's entity gives the monster.
Result<Location> locateIn(const Cast& cast, std::string_view text);
/// None for an item that is not a monster, a source or a point of the path.
std::optional<Vec3> placeOf(const Cast& cast, Item item);
std::string referenceTo(const Cast& cast, Item item);
/// From "time" in seconds, or else from the playback position "moment". None at the start and the end of the timeline,
/// which stand for the scenario as a whole. Throws InputError.
std::optional<Tick> tickIn(const Cast& cast, const Values& values);
KeyTable keysOf(const Cast& cast);

}  // namespace nodescope::senses
