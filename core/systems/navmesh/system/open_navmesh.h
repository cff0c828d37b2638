#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

std::vector<Parameter> navMeshSettings();
/// A bot mesh, stored or generated. Throws Cancelled if asked to stop.
Result<SystemPtr> openNavMesh(const SystemInput& input, const Progress& progress);

/// NAME.nav beside the map, or packed into it.
std::optional<FileRef> findNavMeshFile(const FileRef& map, const Level& level, std::vector<std::string>& notes);

}  // namespace nodescope
