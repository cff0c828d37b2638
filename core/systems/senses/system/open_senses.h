#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

/// Plays the stored scenario in a GoldSrc map; without one, the map's monsters listen to a player who stands still.
Result<SystemPtr> openSenses(const SystemInput& input, const Progress& progress);

/// NAME.scenario beside the map.
std::optional<FileRef> findScenario(const FileRef& map, const Level& level, std::vector<std::string>& notes);

}  // namespace nodescope
