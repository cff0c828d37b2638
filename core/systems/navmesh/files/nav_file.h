#pragma once

#include "core/base/io/file_source.h"
#include "core/systems/navmesh/mesh.h"

namespace nodescope::navmesh {

/// Versions 1 to 16. Light, visibility, arrival times and a game's own data are skipped.
Result<Mesh> loadNav(const FileRef& file);

/// Version 5.
Bytes encodeNav(const Mesh& mesh);

}  // namespace nodescope::navmesh
