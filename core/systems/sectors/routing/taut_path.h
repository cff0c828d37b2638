#pragma once

#include "core/systems/sectors/routing/router.h"

namespace nodescope::sectors {

/// The part of a link's portal that a path may cross.
struct Gate {
  LinkIndex link = 0;
  Interval opening;
};

/// The shortest way through the gates, bent round the corners that it would graze.
void addTautLegs(const SectorMap& map, const Clearance& clearance, const Spot& start, std::span<const Gate> gates,
                 const Exact3& goal, std::vector<Leg>& legs);

}  // namespace nodescope::sectors
