#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/systems/sectors/time/motion.h"

/// The lists of a file of sectors.
namespace nodescope::sectors {

nlohmann::ordered_json listSectors(const SectorMap& map);
nlohmann::ordered_json listLinks(const SectorMap& map);
nlohmann::ordered_json listObjects(const SectorMap& map, const Schedules& schedules);
nlohmann::ordered_json listHints(const Arrangement& arrangement);
nlohmann::ordered_json listSurfaces(const SectorMap& map);

}  // namespace nodescope::sectors
