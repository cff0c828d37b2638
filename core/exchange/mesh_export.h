#pragma once

#include "core/base/io/saver.h"
#include "core/exchange/mesh_parts.h"

#include <filesystem>

namespace nodescope {

/// Whether the name ends in .glb or .obj.
bool isMeshExport(const std::filesystem::path& path);

/// Writes one named object for each part, in metres with y up. An .obj gets an .mtl of the same name beside it.
Result<std::vector<Saved>> exportMesh(const std::filesystem::path& path, const std::vector<MeshPart>& parts,
                                      Saver& saver);

}  // namespace nodescope
