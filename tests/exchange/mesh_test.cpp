#include <assimp/scene.h>
#include <gmock/gmock.h>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

#include "core/exchange/mesh_export.h"
#include "core/exchange/mesh_import.h"
#include "core/workspace/workspace.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

std::vector<MeshPart> sampleParts() {
  const Workspace sample = workspaceOf(sampleMap());
  const SystemPtr first = sample.system(SystemId::Nodes).value().system;
  const NavigationSystem& system = *first;
  std::vector<MeshPart> parts = levelParts(*sample.level(), sample.modelsFor(system));
  std::ranges::move(graphParts(system, {.layers = defaultLayers(system.overlay())}, Palette::Standard),
                    std::back_inserter(parts));
  return parts;
}

class MeshExport : public ::testing::TestWithParam<const char*> {};

TEST_P(MeshExport, ReadsBackWithTheSameNamesCountsColoursAndBounds) {
  const ScratchFolder scratch;
  const std::filesystem::path path = scratch.path() / GetParam();
  const std::vector<MeshPart> parts = sampleParts();
  Saver saver;
  exportMesh(path, parts, saver).value();

  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFile(pathToUtf8(path), 0);
  ASSERT_NE(scene, nullptr) << importer.GetErrorString();
  EXPECT_EQ(scene->mNumMeshes, parts.size());
  const auto meshOf = [&](const std::string& name) -> const aiMesh& {
    const aiNode* node = scene->mRootNode->FindNode(name.c_str());
    if (node == nullptr) throw std::runtime_error("no object " + name);
    return *scene->mMeshes[node->mMeshes[0]];
  };
  Bounds bounds;
  for (const MeshPart& part : parts) {
    EXPECT_EQ(meshOf(part.name).mNumFaces, part.corners.size() / 3) << part.name;
    for (const Vec3 corner : part.corners) bounds.add(corner);
  }
  for (const auto& [name, expected] :
       {std::pair("links_initial", aiColor3D(1, 0, 0)), std::pair("links_initial_walk", aiColor3D(1, 0, 1)),
        std::pair("links_initial_walk_inline", aiColor3D(1, 1, 1))}) {
    aiColor3D colour;
    scene->mMaterials[meshOf(name).mMaterialIndex]->Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    EXPECT_TRUE((colour - expected).IsBlack()) << name;
  }
  const aiMesh& node = meshOf("node_0");
  float highest = std::numeric_limits<float>::lowest();
  for (const aiVector3D& point : std::span(node.mVertices, node.mNumVertices)) highest = std::max(highest, point.y);
  const MeshPart& part = *std::ranges::find(parts, "node_0", &MeshPart::name);
  EXPECT_NEAR(highest, std::ranges::max(part.corners, {}, [](Vec3 corner) { return corner.z; }).z * 0.0254, 1e-4)
      << "metres, y up";

  const Bounds imported = importMesh(path, {}).value().models.front().bounds;
  EXPECT_LT(glm::distance(imported.low, bounds.low), 0.01F);
  EXPECT_LT(glm::distance(imported.high, bounds.high), 0.01F);
}

INSTANTIATE_TEST_SUITE_P(Formats, MeshExport, ::testing::Values("map.glb", "my map.obj"));

TEST(MeshExportFailure, AnUnwritablePathIsAnError) {
  const ScratchFolder scratch;
  Saver saver;
  const auto status = exportMesh(scratch.path() / "absent/map.glb", sampleParts(), saver);
  ASSERT_FALSE(status);
  EXPECT_THAT(status.error().message(), HasSubstr("cannot be written"));
}

TEST(MeshImport, ScaleAndAxisPlaceAnObjAndAnFbx) {
  const ScratchFolder scratch;
  const auto obj = scratch.write("floor.obj", asBytes("v 0 1 0\nv 2 1 0\nv 2 1 -3\nv 0 1 -3\nf 1 2 3 4\n"));
  const auto fbx = scratch.path() / "floor.fbx";
  Assimp::Importer importer;
  ASSERT_EQ(Assimp::Exporter().Export(importer.ReadFile(pathToUtf8(obj), 0), "fbxa", pathToUtf8(fbx)), AI_SUCCESS);
  for (const auto& path : {obj, fbx}) {
    const Level level = importMesh(path, {10, UpAxis::Y}).value();
    ASSERT_EQ(level.geometry.faces.size(), 2U);
    EXPECT_EQ(level.geometry.faces.front().normal, Vec3(0, 0, 1));
    EXPECT_EQ(level.models.front().bounds.high, Vec3(20, 30, 10));
  }
  EXPECT_EQ(importMesh(obj, {1, UpAxis::Z}).value().models.front().bounds.low, Vec3(0, 1, -3));
}

TEST(MeshImport, BadFilesAreRefused) {
  const ScratchFolder scratch;
  const std::vector<std::array<const char*, 3>> cases{
      {"empty.obj", "", "empty"},
      {"junk.glb", "this is no mesh at all", "cannot be read"},
      {"junk.fbx", "this is no mesh at all", "cannot be read"},
      {"index.obj", "v 0 0 0\nv 1 0 0\nf 1 2 99\n", "cannot be read"},
      {"lines.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n", "no triangles"},
      {"far.obj", "v 0 0 0\nv 1e9 0 0\nv 0 1 0\nf 1 2 3\n", "units out"},
      {"model.mdl", "IDST", "must be an .obj"}};
  for (const auto& [name, text, cause] : cases) {
    const Result<Level> level = importMesh(scratch.write(name, asBytes(text)), {});
    ASSERT_FALSE(level) << name;
    EXPECT_THAT(level.error().message(), AllOf(HasSubstr(name), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace nodescope::testing
