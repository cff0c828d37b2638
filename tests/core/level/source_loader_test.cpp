#include "core/level/collision/brush_world.h"
#include "core/level/source/source_models.h"
#include "core/workspace/level_formats.h"
#include "tests/support/damage.h"
#include "tests/support/small_files.h"
#include "tests/support/test_files.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

Result<Level> loadSource(Bytes bytes) {
  return loadLevel(binaryFile("test.bsp", std::move(bytes)));
}

std::size_t entryOf(SourceLump lump) {
  return 8 + 16 * static_cast<std::size_t>(lump);
}

std::size_t startOf(const Bytes& bytes, SourceLump lump) {
  return ByteReader(ByteSpan(bytes).subspan(entryOf(lump)), "").u32();
}

TEST(SourceLoader, TheSampleIsWhatItsWriterMakes) {
  const Bytes made = sourceSample().write();
  if (made == builtInFile("sample/maps/source_sample.bsp").read().value()) return;
  static const ScratchFolder folder;
  const auto kept = std::filesystem::temp_directory_path() / "source_sample.bsp";
  std::filesystem::copy_file(folder.write("made.bsp", made), kept, std::filesystem::copy_options::overwrite_existing);
  FAIL() << "copy " << kept << " to resources/sample/maps";
}

TEST(SourceLoader, ReadsEachVersionAndOrderOfEntries) {
  for (const auto& [version, versionsFirst] : {std::pair{19, false}, {20, false}, {21, false}, {21, true}}) {
    const Level level = loadSource(sourceSample().write(version, versionsFirst)).value();
    EXPECT_EQ(level.source->version, version);
    EXPECT_EQ(level.source->revision, 7);
    EXPECT_EQ(level.source->terrain.size(), 128);
    EXPECT_EQ(level.source->modelBrushes.at(0).size(), 11);
    EXPECT_EQ(level.models.at(0).faceCount, 128 + 11 * 6);
    EXPECT_EQ(level.source->staticProps.at(0).model, "models/barrel.mdl");
    EXPECT_THAT(level.warnings, ::testing::IsEmpty());
  }
}

TEST(SourceLoader, FacesRunCounterClockwiseAndKeysAreFolded) {
  const Level level = loadSource(sourceSample().write()).value();
  for (const Face& face : level.geometry.faces) {
    const auto corners = level.geometry.verticesOf(face);
    const Vec3 turn = glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
    EXPECT_GT(glm::dot(turn, face.normal), 0);
    EXPECT_TRUE(face.lightmap);
  }
  const auto models = placeSourceModels(level);
  ASSERT_EQ(models.size(), 3);
  EXPECT_EQ(models[1].role, ModelRole::Door);
  EXPECT_EQ(std::ranges::count(level.entity(models[2].entity).keys, "onpressed", &KeyValue::key), 2);
}

TEST(SourceLoader, UnpacksLumpsAndRefusesAWrongSize) {
  const std::string_view text = R"({ "classname" "worldspawn" "message" "packed" })";
  VbspWriter map = sourceSample();
  map.setLump(SourceLump::Entities, lzmaLumpOf(text));
  const Bytes bytes = map.write();
  EXPECT_EQ(loadSource(bytes).value().entities.at(0).text("message"), "packed");
  const std::size_t size = startOf(bytes, SourceLump::Entities) + 4;
  expectError(loadSource(patched(bytes, size, 5000)), "test.bsp", "entities lump", "damaged or cut short");
  expectError(loadSource(patched(bytes, size, 2'000'000'000)), "test.bsp", "entities lump", "too much");
}

TEST(SourceLoader, RefusesCompressionBombs) {
  const std::string blanks(std::size_t{12} << 20, ' ');
  VbspWriter map = sourceSample();
  map.setLump(SourceLump::Pakfile, zipOf("a.ain", blanks, ZipMethod::Lzma));
  const Level level = loadSource(map.write()).value();
  expectError(level.source->pakfile.find("a.ain")->read(), "test.bsp:a.ain", "packed data", "too much");
  map.setLump(SourceLump::Entities, lzmaLumpOf(blanks));
  expectError(loadSource(map.write()), "test.bsp", "entities lump", "too much");
}

TEST(SourceLoader, ReadsPackedFilesAndSurvivesADamagedPakfile) {
  VbspWriter map = sourceSample();
  for (const Bytes& zip : {zipOf("maps/Graphs/a.ain", "graph", ZipMethod::Stored),
                           zipOf("maps\\graphs\\a.ain", "graph", ZipMethod::Lzma)}) {
    map.setLump(SourceLump::Pakfile, zip);
    const auto file = loadSource(map.write()).value().source->pakfile.find("maps/graphs/a.ain");
    ASSERT_TRUE(file);
    EXPECT_EQ(asText(file->read().value()), "graph");
  }
  map.setLump(SourceLump::Pakfile, asBytes("not a zip"));
  EXPECT_THAT(loadSource(map.write()).value().warnings,
              ::testing::ElementsAre(::testing::HasSubstr("no ZIP directory")));
}

TEST(SourceLoader, NamesTheDamage) {
  using enum SourceLump;
  const Bytes good = sourceSample().write();
  const auto damaged = [&](SourceLump lump, std::size_t offset, auto value) {
    return loadSource(patched(good, startOf(good, lump) + offset, value));
  };
  expectError(loadSource(patched(good, 4, 29)), "test.bsp", "header", "version is 29");
  expectError(loadSource(patched(good, 0, std::array{'P', 'S', 'B', 'V'})), "test.bsp", "", "console");
  expectError(damaged(Nodes, 4, 0), "test.bsp", "nodes lump", "leads back into itself");
  expectError(damaged(Brushes, 4, 1 << 30), "test.bsp", "brushes lump", "brush side");
  expectError(damaged(Displacements, 20, 30), "test.bsp", "displacements lump", "power is 30");
  expectError(damaged(Faces, 8, std::int16_t{3}), "test.bsp", "faces lump", "3 corners");
  expectError(damaged(Models, 44, 99999), "test.bsp", "models lump", "face");
  expectError(damaged(Vertices, 0, std::numeric_limits<float>::quiet_NaN()), "test.bsp", "vertices lump", "coordinate");
  expectError(damaged(Planes, 12, 1e30F), "test.bsp", "planes lump", "not a usable coordinate");
  expectError(damaged(Nodes, 4, 77), "test.bsp", "nodes lump", "node 77 does not exist");
  expectError(damaged(Nodes, 4, -78), "test.bsp", "leaves lump", "leaf 77 does not exist");
  expectError(damaged(LeafBrushes, 0, std::int16_t{999}), "test.bsp", "leaf brushes lump", "brush 999 does not exist");
  expectError(damaged(BrushSides, 0, std::int16_t{999}), "test.bsp", "brush sides lump", "plane 999 does not exist");
  expectError(damaged(SurfaceEdges, 0, 9999), "test.bsp", "edges lump", "edge 9999 does not exist");
  expectError(damaged(Edges, 0, std::int16_t{9999}), "test.bsp", "vertices lump", "vertex 9999 does not exist");
  expectError(damaged(TextureInfo, 68, 999), "test.bsp", "texdata lump", "texture 999 does not exist");
  expectError(damaged(Displacements, 12, 1 << 30), "test.bsp", "displacement vertices lump", "does not exist");
  expectError(loadSource(patched(good, entryOf(Faces) + 4, 1 << 30)), "test.bsp", "faces lump", "cut short");
  EXPECT_THAT(damaged(Game, 0, 1 << 30).value().warnings, ::testing::ElementsAre(::testing::HasSubstr("static props")));
  for (std::size_t size = 0; size < good.size(); size += 499) EXPECT_FALSE(loadSource(firstBytes(good, size))) << size;
}

TEST(BrushWorld, StopsAtBrushesTerrainAndDoorsByMask) {
  const Level level = loadSource(sourceSample().write()).value();
  const auto models = placeSourceModels(level);
  const BrushWorld world(level, models);
  const Bounds box{{-16, -16, 0}, {16, 16, 72}};

  const Sweep wall = world.sweep({-100, -200, 1}, {100, -200, 1}, box, contents::kSolid);
  EXPECT_NEAR(wall.end.x, -24 - 1.0 / 32, 1e-3);
  EXPECT_EQ(wall.normal, Vec3(-1, 0, 0));
  EXPECT_EQ(wall.entity, kWorldEntity);
  EXPECT_FALSE(world.sweep({-100, -200, 1}, {100, -200, 1}, box, contents::kWater).blocked());
  EXPECT_FALSE(world.fits({0, -200, 1}, box, contents::kSolid));

  EXPECT_FALSE(world.sweep({-100, 0, 1}, {100, 0, 1}, box, contents::kSolid).blocked());
  EXPECT_EQ(world.sweep({-100, 0, 1}, {100, 0, 1}, box, contents::kSolid | contents::kMoveable).entity,
            models[1].entity);

  EXPECT_NEAR(world.sweep({-320, 216, 200}, {-320, 216, -50}, box, contents::kSolid).end.z, 48.5, 0.1);
  EXPECT_NEAR(world.line({-319, 217, 200}, {-319, 217, -50}, contents::kSolid).end.z, 48.4, 0.2);
}

}  // namespace
}  // namespace nodescope::testing
