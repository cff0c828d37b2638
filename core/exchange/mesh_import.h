#pragma once

#include <filesystem>

#include "core/exchange/mesh_space.h"
#include "core/io/error.h"
#include "core/level/level.h"

namespace nodescope {

/// Reads the triangles of an OBJ, glTF or FBX file as a level that can be seen, but has nothing to collide with.
Result<Level> importMesh(const std::filesystem::path& path, const MeshSpace& space);

}  // namespace nodescope
