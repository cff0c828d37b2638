#pragma once

#include "core/systems/senses/reactions.h"

namespace nodescope::senses {

// Light is on the lightmaps' scale, from 0 to 255. That cockroaches shun it is the game's rule; every value here, and
// the choice of where they run, is our own.

/// From this level up, a cockroach is in the light.
inline constexpr int kBright = 48;
/// A muzzle flash weakens evenly to nothing at this distance.
inline constexpr float kFlashReach = 384;

/// Within what distance a flash alone is bright.
inline float brightRadiusOf(float flash) {
  return flash > kBright ? kFlashReach * (1 - kBright / flash) : 0;
}

struct Light {
  int floor = 0;
  int flash = 0;   ///< The brightest that no wall hides.
  PlayerId whose;  ///< None without a flash.

  int total() const { return floor + flash; }
};

Light lightAt(const Cast& cast, const Moment& now, Vec3 point);
/// Sets a cockroach's light, and has it run for the dark.
void feelLight(const Turn& turn);

}  // namespace nodescope::senses
