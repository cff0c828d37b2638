#pragma once

#include <algorithm>
#include <cmath>

#include "core/level/game_profile.h"

namespace nodescope::senses {

inline constexpr SoundTypes kCombat = 1;
inline constexpr SoundTypes kWorld = 2;
inline constexpr SoundTypes kPlayer = 4;
inline constexpr SoundTypes kCarcass = 8;
inline constexpr SoundTypes kMeat = 16;
inline constexpr SoundTypes kDanger = 32;
inline constexpr SoundTypes kGarbage = 64;

inline constexpr SoundTypes kSounds = kCombat | kWorld | kPlayer | kDanger;
inline constexpr SoundTypes kFood = kCarcass | kMeat;
inline constexpr SoundTypes kScents = kFood | kGarbage;
inline constexpr SoundTypes kAllTypes = kSounds | kScents;
inline constexpr SoundTypes kDefaultMask = kWorld | kCombat | kPlayer;

/// Tenths of a second since the start. Monsters listen once in each, and each is one event of the timeline.
using Tick = std::uint32_t;
inline constexpr int kTicksPerSecond = 10;
/// Times that differ by less are the same: 0.1 + 0.2 must have come at 0.3.
inline constexpr double kTimeSlack = 1e-6;

constexpr double secondsAt(Tick tick) {
  return static_cast<double>(tick) / kTicksPerSecond;
}

/// The first tick at whose end the time has come.
inline Tick tickOf(double seconds) {
  return static_cast<Tick>(std::max(std::ceil(seconds * kTicksPerSecond - kTimeSlack), 1.0));
}

/// Indices into a cast's sources and monsters, and into its scenario's uses.
using SourceId = StrongId<struct SourceTag>;
using MonsterId = StrongId<struct MonsterTag>;
using UseId = StrongId<struct UseTag>;
/// From 0, so it is also the player's slot in the pool.
using PlayerId = StrongId<struct PlayerTag>;
inline constexpr PlayerId kFirstPlayer{0};

/// What a sound or a deed comes from: one of these, or none for the map's own light.
struct Stimulus {
  SourceId source;
  PlayerId player;
  UseId use;

  auto operator<=>(const Stimulus&) const = default;
};

/// What one slot of the pool holds.
struct Sound {
  Vec3 origin{0};
  SoundTypes types = 0;
  int volume = 0;
  double expiry = std::numeric_limits<double>::infinity();
  Stimulus stimulus;

  bool operator==(const Sound&) const = default;
};

}  // namespace nodescope::senses
