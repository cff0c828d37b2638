#include "core/exchange/mesh_import.h"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/Importer.hpp>

#include "core/base/io/file_source.h"
#include "core/base/io/impostor.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

Level emptyLevel(std::string name) {
  Level level{std::move(name), LevelFormat::Mesh};
  level.entities.emplace_back().set("classname", "worldspawn");
  level.models.emplace_back();
  level.geometry.textures.emplace_back();
  return level;
}

/// False if it has no area.
bool addTriangle(const std::array<Vec3, 3>& corners, Level& level) {
  const Vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  if (glm::length(across) == 0) return false;
  Geometry& geometry = level.geometry;
  geometry.faces.push_back({static_cast<std::uint32_t>(geometry.vertices.size()), 3, glm::normalize(across)});
  ++level.models.front().faceCount;
  for (const Vec3 corner : corners) {
    geometry.vertices.push_back({corner});
    level.models.front().bounds.add(corner);
  }
  return true;
}

/// Returns the cause if the mesh cannot be used.
std::optional<std::string> addMesh(const aiMesh& mesh, const MeshSpace& space, Level& level, std::size_t& degenerate) {
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    if (face.mNumIndices != 3) continue;
    std::array<Vec3, 3> corners{};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      const aiVector3D& point = mesh.mVertices[face.mIndices[corner]];
      corners[corner] = space.toMap({point.x, point.y, point.z});
      if (!glm::all(glm::lessThanEqual(glm::abs(corners[corner]), Vec3(limits::kCoordinate)))) {
        return fmt::format("at this scale a point lies more than {:.0f} units out", limits::kCoordinate);
      }
    }
    if (level.geometry.vertices.size() >= limits::kFaceVertices) {
      return fmt::format("it has more than {} triangles", limits::kFaceVertices / 3);
    }
    if (!addTriangle(corners, level)) ++degenerate;
  }
  return std::nullopt;
}

Level readMesh(const FileRef& file, const MeshSpace& space) {
  const auto failure = [&](std::string cause) { return InputError({file.describe(), {}, std::move(cause)}); };
  const std::string extension = file.extension();
  if (extension != ".obj" && extension != ".gltf" && extension != ".glb" && extension != ".fbx") {
    throw failure("a mesh must be an .obj, .gltf, .glb or .fbx file");
  }
  if (auto impostor = describeImpostor(file.read().value())) throw failure(std::move(*impostor));

  // By its path, because a mesh may keep its data in files beside it.
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFile(
      file.path, aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_PreTransformVertices);
  if (scene == nullptr) throw failure("the mesh cannot be read: " + displayText(importer.GetErrorString()));
  Level level = emptyLevel(file.stem());
  std::size_t degenerate = 0;
  for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
    if (auto cause = addMesh(*mesh, space, level, degenerate)) throw failure(std::move(*cause));
  }
  if (level.geometry.faces.empty()) throw failure("it has no triangles");
  if (degenerate > 0)
    level.warnings.push_back(fmt::format("Left out: {}, without area.", counted(degenerate, "degenerate triangle")));
  return level;
}

}  // namespace

Result<Level> importMesh(const std::filesystem::path& path, const MeshSpace& space) {
  return catchErrors([&] { return readMesh(diskFile(path), space); });
}

std::function<Result<Level>(const FileRef&)> meshReader(const MeshSpace& space) {
  return [space](const FileRef& file) { return importMesh(pathFromUtf8(file.path), space); };
}

Result<MeshSpace> parseMeshSpace(std::string_view scale, std::string_view up) {
  const std::optional<double> units = scale.empty() ? MeshSpace{}.scale : parseNumber(scale);
  if (!units || *units < 1e-6 || *units > 1e6)
    return Failure(usageError(fmt::format("--scale takes a number above 0, not \"{}\"", displayText(scale))));
  if (!up.empty() && !equalsIgnoringCase(up, "y") && !equalsIgnoringCase(up, "z"))
    return Failure(usageError("--up takes y or z"));
  return MeshSpace{static_cast<float>(*units), equalsIgnoringCase(up, "z") ? UpAxis::Z : UpAxis::Y};
}

}  // namespace nodescope
