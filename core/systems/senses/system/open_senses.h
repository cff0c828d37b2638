#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// Plays the stored scenario in a GoldSrc map; without one, the map's monsters listen to a player who stands still.
Result<SystemPtr> openSenses(const SystemInput& input, const std::shared_ptr<const MapGraphs>& nodeGraph,
                             const Progress& progress);

/// NAME.scenario beside the map.
std::optional<FileRef> findScenario(const FileRef& map, const Level& level, std::vector<std::string>& notes);

}  // namespace nodescope
