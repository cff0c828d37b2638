#include "core/exchange/mesh_export.h"

#include <assimp/material.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/config.h>
#include <assimp/Exporter.hpp>
#include <cmath>
#include <numeric>

#include "core/base/io/file_source.h"
#include "core/base/io/text.h"
#include "core/exchange/mesh_space.h"

// Assimp's structures own their parts through raw pointers, and delete them.
namespace nodescope {
namespace {

std::string extensionOf(const std::filesystem::path& path) {
  return lowerCase(pathToUtf8(path.extension()));
}

/// Materials hold light, not what a screen shows of it.
float linear(std::uint8_t channel) {
  const float share = static_cast<float>(channel) / 255;
  return share <= 0.04045F ? share / 12.92F : std::pow((share + 0.055F) / 1.055F, 2.4F);
}

aiMaterial* makeMaterial(const MeshPart& part) {
  auto* material = new aiMaterial;
  const Colour colour = part.colour;
  const aiString name(
      fmt::format("{}_{:02x}{:02x}{:02x}", part.glows ? "graph" : "level", colour.red, colour.green, colour.blue));
  const aiColor3D light(linear(colour.red), linear(colour.green), linear(colour.blue));
  const float metallic = 0;
  material->AddProperty(&name, AI_MATKEY_NAME);
  material->AddProperty(&light, 1, AI_MATKEY_COLOR_DIFFUSE);
  material->AddProperty(&metallic, 1, AI_MATKEY_METALLIC_FACTOR);
  if (part.glows) material->AddProperty(&light, 1, AI_MATKEY_COLOR_EMISSIVE);
  return material;
}

aiMesh* makeMesh(const MeshPart& part, unsigned material) {
  auto* mesh = new aiMesh;
  mesh->mName = part.name;
  mesh->mMaterialIndex = material;
  mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
  mesh->mNumVertices = static_cast<unsigned>(part.corners.size());
  mesh->mVertices = new aiVector3D[mesh->mNumVertices];
  std::ranges::transform(part.corners, mesh->mVertices, [](Vec3 corner) {
    const Vec3 point = MeshSpace().fromMap(corner);
    return aiVector3D(point.x, point.y, point.z);
  });
  mesh->mNumFaces = mesh->mNumVertices / 3;
  mesh->mFaces = new aiFace[mesh->mNumFaces];
  for (unsigned face = 0; face < mesh->mNumFaces; ++face) {
    mesh->mFaces[face].mNumIndices = 3;
    mesh->mFaces[face].mIndices = new unsigned[3]{3 * face, 3 * face + 1, 3 * face + 2};
  }
  return mesh;
}

void fillScene(aiScene& scene, const std::vector<MeshPart>& parts) {
  scene.mRootNode = new aiNode("map");
  scene.mRootNode->mChildren = new aiNode*[parts.size()];
  scene.mMeshes = new aiMesh*[parts.size()];
  scene.mMaterials = new aiMaterial*[parts.size()];
  std::vector<std::pair<Colour, bool>> looks;
  for (const MeshPart& part : parts) {
    const std::pair look(part.colour, part.glows);
    const auto material = static_cast<unsigned>(std::ranges::find(looks, look) - looks.begin());
    if (material == looks.size()) {
      looks.push_back(look);
      scene.mMaterials[scene.mNumMaterials++] = makeMaterial(part);
    }
    auto* node = new aiNode(part.name);
    node->mParent = scene.mRootNode;
    node->mNumMeshes = 1;
    node->mMeshes = new unsigned[1]{scene.mNumMeshes};
    scene.mRootNode->mChildren[scene.mRootNode->mNumChildren++] = node;
    scene.mMeshes[scene.mNumMeshes++] = makeMesh(part, material);
  }
}

ByteSpan bytesOf(const aiExportDataBlob& blob) {
  return {static_cast<const std::uint8_t*>(blob.data), blob.size};
}

}  // namespace

bool isMeshExport(const std::filesystem::path& path) {
  return extensionOf(path) == ".glb" || extensionOf(path) == ".obj";
}

Result<std::vector<Saved>> exportMesh(const std::filesystem::path& path, const std::vector<MeshPart>& parts,
                                      Saver& saver) {
  if (parts.empty()) return Failure(Error{pathToUtf8(path), {}, "nothing is shown, so there is nothing to export"});
  aiScene scene;
  fillScene(scene, parts);
  Assimp::ExportProperties properties;
  properties.SetPropertyString(AI_CONFIG_EXPORT_BLOB_NAME, pathToUtf8(path.filename()));
  Assimp::Exporter exporter;
  const aiExportDataBlob* blob =
      exporter.ExportToBlob(&scene, extensionOf(path) == ".obj" ? "obj" : "glb2", 0, &properties);
  if (blob == nullptr)
    return Failure(Error{pathToUtf8(path), {}, fmt::format("cannot be made: {}", exporter.GetErrorString())});
  return catchErrors([&] {
    std::vector files{
        saver.save(path, extensionOf(path) == ".obj" ? FileType::Obj : FileType::Glb, bytesOf(*blob)).value()};
    if (blob->next != nullptr)
      files.push_back(
          saver.save(std::filesystem::path(path).replace_extension(".mtl"), FileType::Mtl, bytesOf(*blob->next))
              .value());
    return files;
  });
}

}  // namespace nodescope
