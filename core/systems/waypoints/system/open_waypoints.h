#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

/// A Source map's waypoints, stored or rebuilt. It builds nothing until something needs that.
Result<SystemPtr> openWaypoints(const SystemInput& input, const Progress& progress);

/// The pakfile's copy, else graphs/NAME.ain beside the map, else a packed graph under another name, with a note.
std::optional<FileRef> findWaypointFile(const FileRef& map, const Level& level, std::vector<std::string>& notes);

/// Why the game would build a graph in place of this one, as a clause; empty if it would not, or would get the same.
std::string_view whyWaypointsAreRebuilt(const FileRef& stored, const FileRef& map, const Level& level);

}  // namespace nodescope
