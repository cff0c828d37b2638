#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

/// A Source map's waypoints, stored or rebuilt. Showing the stored graph builds nothing until a question needs it.
/// Throws Cancelled if asked to stop.
Result<SystemPtr> openWaypoints(const SystemInput& input, const Progress& progress);

/// The pakfile's copy, else graphs/NAME.ain beside the map, else a packed graph under another name, with a note.
std::optional<FileRef> findWaypointFile(const FileRef& map, const Level& level, std::vector<std::string>& notes);

}  // namespace nodescope
