#include "core/systems/navmesh/files/nav_file.h"

#include "core/systems/navmesh/files/for_source.h"
#include "tests/core/navmesh/mesh_fixture.h"
#include "tests/support/damage.h"
#include "tests/support/small_files.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;

Result<Mesh> load(Bytes bytes) {
  return loadNav(binaryFile("a.nav", std::move(bytes)));
}

TEST(NavFile, ReadsEveryVersion) {
  for (std::uint32_t version = 1; version <= 16; ++version) {
    SCOPED_TRACE(version);
    const Mesh mesh = load(navOfVersion(version)).value();
    EXPECT_EQ(mesh.areas.at(0).attributes, attribute::kCrouch);
    EXPECT_EQ(mesh.areas[0].spots.at(0).position, Vec3(12, 13, 0));
    EXPECT_EQ(mesh.areas[0].spots[0].flags, Spot::kInCover);
    EXPECT_EQ(mesh.ladders.size(), version >= 6 ? 1U : 0U);
    EXPECT_TRUE(mesh.trailing.empty());
    EXPECT_EQ(encodeNav(mesh), navOfVersion(version));
  }
}

TEST(NavFile, WritesBackTheSameBytesEvenWithTrailingOnes) {
  Bytes bytes = encodeNav(Meshed(hallWithCrawlway()).made.network.mesh);
  bytes.insert(bytes.end(), {1, 2, 3});
  EXPECT_EQ(encodeNav(load(bytes).value()), bytes);
}

TEST(NavFile, DamageIsAnError) {
  const Bytes good = navOfVersion(5);
  expectError(load(patched(good, 0, 1)), "a.nav", "", "not a bot mesh");
  expectError(load(patched(good, 4, 17)), "a.nav", "", "version 17");
  expectError(load(patched(good, 14, 1 << 30)), "a.nav", "", "do not fit");
  for (const float wild : {std::numeric_limits<float>::quiet_NaN(), 1e30F}) {
    expectError(load(patched(good, 23, wild)), "a.nav", "byte", "not a usable coordinate");
  }
  expectError(load(patched(good, 55, -1)), "a.nav", "byte", "connections do not fit");
  expectError(load(patched(good, 90, -1)), "a.nav", "byte", "encounters do not fit");
  const Bytes late = navOfVersion(16);
  expectError(load(patched(late, late.size() - 64, -1)), "a.nav", "byte", "ladders do not fit");
  expectError(load(patched(late, late.size() - 24, 4)), "a.nav", "byte", "direction 4 does not exist");
  for (std::size_t size = 0; size < good.size(); ++size) EXPECT_FALSE(load(firstBytes(good, size))) << size;
}

TEST(NavFile, EveryRealFileWritesBack) {
  SKIP_WITHOUT_REAL_MAPS();
  int written = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder())) {
    if (entry.path().extension() != ".nav") continue;
    const FileRef file = diskFile(entry.path());
    EXPECT_TRUE(firstSystemOf(file)->encode().value() == *file.read()) << file.name();
    ++written;
  }
  EXPECT_GE(written, 18);
}

TEST(NavFile, AnInvertedAreaOpensAndIsKept) {
  const FileRef file = testData("cases/bots/nav-degenerate-area/two.nav");
  const Mesh mesh = loadNav(file).value();
  EXPECT_TRUE(mesh.areas.at(1).isDegenerate());
  EXPECT_EQ(encodeNav(mesh), *file.read());
}

TEST(NavFile, AMeshForASourceGameHasItsLaddersAndThatGamesData) {
  const Mesh generated = Meshed(hallWithLadder()).made.network.mesh;
  for (const auto& [game, data] : {std::pair(SourceGame::GarrysMod, GameData::None),
                                   {SourceGame::CounterStrike, GameData::Approaches},
                                   {SourceGame::TeamFortress, GameData::Flags}}) {
    const Network read(load(encodeNav(convertedFor(game, generated))).value());
    EXPECT_EQ(std::tuple(read.mesh.version, read.mesh.subVersion, read.mesh.gameData, read.mesh.analysed),
              std::tuple(16U, static_cast<std::uint32_t>(game), data, 0));
    const Ladder& ladder = read.mesh.ladders.at(0);
    EXPECT_EQ(ladder.id, 1U);
    EXPECT_THAT(read.area(read.withId(ladder.bottomArea)).source.ladders[SourceFields::Up], ::testing::ElementsAre(1));
    EXPECT_THAT(read.area(read.withId(ladder.topAreas[Ladder::Forward])).source.ladders[SourceFields::Down],
                ::testing::ElementsAre(1));
  }
}

}  // namespace
}  // namespace nodescope::testing
