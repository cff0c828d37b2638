#pragma once

#include "core/model/answer.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// "Why didn't it react?" for any two items, in either order. The cause may be an event, a player, a use, or an entity
/// that can be used. A maker or an entity that the scenario leaves alone is set off for the sake of the answer, which
/// says so. Throws a usage error for other items.
Answer explainItems(const Run& run, Item monster, Item cause, std::optional<Tick> tick, const Progress& progress);

}  // namespace nodescope::senses
