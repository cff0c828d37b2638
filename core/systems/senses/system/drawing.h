#pragma once

#include "core/model/navigation_system.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// That of the most telling of the types.
Colour colourOf(SoundTypes types);
/// Returns its corners.
std::vector<Vec3> addCircle(Overlay& overlay, Vec3 centre, Vec3 across, Vec3 along, float pixels, const Mark& mark);
/// Three great circles, and a faint disc through the middle.
void addSphere(Overlay& overlay, Vec3 centre, float radius, const Mark& mark);

/// Up to this many monsters all have their names. In a crowd, only those in focus or at work do.
inline constexpr std::size_t kMostNamed = 12;

/// Where everything starts, each sound for as long as it lives, and at the end all that happened.
Overlay drawRun(const Run& run);
/// What moves: the players' spheres and flashes, each monster's place, facing and state, and what it perceives.
Overlay drawMoment(const Cast& cast, const Moment& now);

}  // namespace nodescope::senses
