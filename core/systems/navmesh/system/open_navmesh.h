#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

std::vector<Parameter> navMeshSettings();
/// A bot mesh, stored or generated. Throws Cancelled if asked to stop.
Result<SystemPtr> openNavMesh(const SystemInput& input, const Progress& progress);

/// Whether a change generates the mesh, or edits the generated one.
bool isToGeneratedMesh(const Change& change);

/// For a Source map.
std::optional<FileRef> findNavMeshFile(const FileRef& map, const Level& level);

}  // namespace nodescope
