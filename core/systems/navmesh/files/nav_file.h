#pragma once

#include "core/base/io/file_source.h"
#include "core/systems/navmesh/mesh.h"

namespace nodescope::navmesh {

inline constexpr std::uint32_t kNavMagic = 0xFEEDFACE;

/// Versions 1 to 16.
Result<Mesh> loadNav(const FileRef& file);

/// In the mesh's own version, so what was read gives the same bytes.
Bytes encodeNav(const Mesh& mesh);

}  // namespace nodescope::navmesh
