#pragma once

#include "core/agents/journeys/journey.h"

namespace nodescope {

/// One journey of a soak test, which its request gives again.
struct SoakRun {
  std::size_t monster = 0;  ///< An index into those that were given.
  JourneyRequest request;
  Leg leg;
};

struct SoakOptions {
  std::size_t journeys = 1000;
  std::uint32_t seed = 1;
  bool othersBlock = false;
};

/// Sends the monsters in turn between random places, on and round the nodes that their links lead to from where they
/// start. One that sees no node, or has no entity, may be anywhere. The same seed gives the same runs on every machine.
/// There are fewer if few places can be found. Throws Cancelled if asked to stop.
std::vector<SoakRun> soak(const Habitat& habitat, std::span<const Monster> monsters, const SoakOptions& options,
                          const Progress& progress);

}  // namespace nodescope
