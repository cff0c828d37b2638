#pragma once

#include "core/base/io/error.h"
#include "core/exchange/mesh_parts.h"

#include <filesystem>

namespace nodescope {

/// Whether the name ends in .glb or .obj.
bool isMeshExport(const std::filesystem::path& path);

/// Writes one named object for each part, in metres with y up. An .obj gets an .mtl of the same name beside it.
Status exportMesh(const std::filesystem::path& path, const std::vector<MeshPart>& parts);

}  // namespace nodescope
