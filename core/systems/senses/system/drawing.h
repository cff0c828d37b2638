#pragma once

#include "core/model/navigation_system.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// That of the most telling of the types.
Colour colourOf(SoundTypes types);
/// Three great circles, and a faint disc through the middle.
void addSphere(Overlay& overlay, Vec3 centre, float radius, const Mark& mark);

/// Where everything starts, each sound for as long as it lives, and at the end all that happened.
Overlay drawRun(const Run& run);
/// What moves: the player's sphere, each monster's place, facing and state, and what it perceives.
Overlay drawMoment(const Cast& cast, const Moment& now);

}  // namespace nodescope::senses
