#pragma once

#include <filesystem>
#include <functional>

#include "core/base/io/error.h"
#include "core/base/io/file_source.h"
#include "core/exchange/mesh_space.h"
#include "core/level/level.h"

namespace nodescope {

/// Reads the triangles of an OBJ, glTF or FBX file as a level with faces, but no hull trees.
Result<Level> importMesh(const std::filesystem::path& path, const MeshSpace& space);
/// The same, for `OpenOptions::readMesh`.
std::function<Result<Level>(const FileRef&)> meshReader(const MeshSpace& space);
/// From the options --scale and --up, either of which may be empty.
Result<MeshSpace> parseMeshSpace(std::string_view scale, std::string_view up);

}  // namespace nodescope
