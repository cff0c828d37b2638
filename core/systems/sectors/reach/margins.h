#pragma once

#include "core/systems/sectors/routing/clearance.h"

namespace nodescope::sectors {

/// Adds to `kept` the ground along walls, which carries the actor although its middle never gets there. Both lists are
/// by sector, and `entered` is where its middle does get.
void keepMargins(const SectorMap& map, const Clearance& clearance, const std::vector<bool>& entered,
                 std::vector<bool>& kept);

}  // namespace nodescope::sectors
