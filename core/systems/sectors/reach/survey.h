#pragma once

#include "core/systems/sectors/build/steps.h"

namespace nodescope::sectors {

/// What the default actor has use for, of a map with all the ground.
struct Survey {
  Dropped dropped;
  std::vector<Link> links;  ///< Those without a portal that it gets to, other than hints.
};

/// The map's surfaces must not be split.
Survey surveyReach(const SectorMap& whole);

}  // namespace nodescope::sectors
