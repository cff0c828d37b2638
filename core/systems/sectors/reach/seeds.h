#pragma once

#include "core/systems/sectors/data/sector_map.h"

namespace nodescope::sectors {

/// The ground under the level's player starts, teleport destinations, monsters, their makers and land nodes.
std::vector<Spot> seedsOfLevel(const SectorMap& map);
/// The ground at both ends of every hint, and on and round every vehicle.
std::vector<Spot> seedsOfUser(const SectorMap& map);

}  // namespace nodescope::sectors
