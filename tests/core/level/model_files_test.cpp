#include "core/level/source/model_files.h"

#include <gmock/gmock.h>

#include "core/level/source/game_info.h"
#include "core/level/source/vpk.h"
#include "core/workspace/level_formats.h"
#include "tests/support/model_writer.h"
#include "tests/support/test_files.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope {
namespace {

using namespace nodescope::testing;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr Bounds kCrateBox{{-10, -20, 0}, {30, 40, 50}};
constexpr std::array<std::string_view, 1> kOnlyPhy{"phy"};

StaticProp propOfPhy(ByteSpan phy) {
  return {.found = std::make_shared<PropModel>(PropModel{readPhy(phy, "a.phy")})};
}

void expectBoundsNear(const Bounds& found, const Bounds& wanted) {
  EXPECT_LT(glm::distance(found.low, wanted.low), 0.02F);
  EXPECT_LT(glm::distance(found.high, wanted.high), 0.02F);
}

template <class Read>
std::string complaintOf(const Read& read) {
  const auto result = catchErrors(read);
  return result ? "" : result.error().message();
}

TEST(ModelFiles, APhyGivesOnlyItsLeavesInMapUnits) {
  StaticProp prop = propOfPhy(phyOf(std::array{kCrateBox, kCrateBox.moved({100, 0, 0})}));
  ASSERT_EQ(prop.found->pieces.size(), 2);
  EXPECT_EQ(prop.found->pieces[0].faces.size(), 6);
  EXPECT_EQ(sidesOfPiece(prop.found->pieces[0]).size(), 6);
  expectBoundsNear(boundsOfProp(prop), {{-10, -20, 0}, {130, 40, 50}});
  prop.angles = {0, 90, 0};
  prop.scale = 2;
  prop.position = {0, 0, 5};
  expectBoundsNear(boundsOfProp(prop), {{-80, -20, 5}, {40, 260, 105}});
}

TEST(ModelFiles, DamageIsNamed) {
  const auto complaint = [](std::size_t byte, std::uint8_t value) {
    Bytes phy = phyOf(std::array{kCrateBox, kCrateBox});
    phy[byte] = value;
    return complaintOf([&] { return readPhy(phy, "a.phy"); });
  };
  EXPECT_THAT(complaint(0, 1), HasSubstr("a.phy"));
  EXPECT_THAT(complaint(8, 3), HasSubstr("3 solids"));
  EXPECT_THAT(complaint(24, 1), HasSubstr("0x101"));
  EXPECT_THAT(complaint(48 + 48 + 13, 0x7F), HasSubstr("triangles"));
  EXPECT_THAT(complaint(48 + 48 + 3 * 336, 1), HasSubstr("leads back"));
  Bytes mdl = mdlOf(kCrateBox, contents::kGrate);
  EXPECT_EQ(readMdlHeader(mdl, "a.mdl").box, kCrateBox);
  EXPECT_EQ(readMdlHeader(mdl, "a.mdl").contents, contents::kGrate);
  mdl[4] = 10;
  EXPECT_THAT(complaintOf([&] { return readMdlHeader(mdl, "a.mdl"); }), HasSubstr("version is 10"));
}

TEST(ModelFiles, RealOnesHaveTheirKnownShapes) {
  SKIP_WITHOUT_REAL_MAPS();
  const StaticProp rail = propOfPhy(realFile("source/models/props_c17/handrail04_long.phy").read().value());
  EXPECT_EQ(rail.found->pieces.size(), 6);
  expectBoundsNear(boundsOfProp(rail), {{-0.98F, -64.37F, -19.98F}, {0.82F, 62.74F, 20.02F}});
  Vpk vpk(realFile("source/vpk/weaponaddon_example.vpk"), kOnlyPhy);
  const Bytes rifle = vpk.read("models/weapons/w_rif_ak47.phy", kMostPhyBytes);
  EXPECT_EQ(rifle.size(), 1599);
  EXPECT_EQ(readPhy(rifle, "rifle").at(0).points.size(), 27);
}

TEST(Vpk, ReadsPreloadsAndArchivesOfBothVersions) {
  const Bytes content{1, 2, 3, 4, 5};
  for (const int version : {1, 2}) {
    const VpkFiles files =
        vpkOf({{"m/skip.vtf", content}, {"M/Own.phy", content, 2}, {"m/far.phy", content, 1, true}}, version);
    const ScratchFolder scratch;
    Vpk vpk(diskFile(scratch.write("pak_dir.vpk", files.directory)), kOnlyPhy);
    EXPECT_FALSE(vpk.has("m/skip.vtf"));
    EXPECT_EQ(vpk.read("m/own.phy", 99), content);
    EXPECT_THAT(vpk.read("m/own.phy", 3), ElementsAre(1, 2, 3));
    EXPECT_THAT(complaintOf([&] { return vpk.read("m/far.phy", 99); }), HasSubstr("pak_000.vpk is not beside it"));
    scratch.write("pak_000.vpk", files.archive);
    EXPECT_EQ(vpk.read("m/far.phy", 99), content);
  }
  EXPECT_THAT(complaintOf([] { return Vpk(binaryFile("a.vpk", vpkOf({}, 3).directory), kOnlyPhy); }),
              HasSubstr("version is 3"));
}

TEST(Vpk, NeverLoadsAWholeFile) {
  class OnlyRanges final : public FileSource {
   public:
    Result<Bytes> read(const std::string& path) const override { return Failure(Error{path, {}, "loaded whole"}); }
    Result<RangeReader> openForRanges(const std::string& path) const override { return files.openForRanges(path); }
    std::vector<std::string> list(const std::string& folder) const override { return files.list(folder); }
    MemorySource files;
  };
  const VpkFiles files = vpkOf({{"m/a.phy", {7}, 0, true}});
  const auto source = std::make_shared<OnlyRanges>();
  source->files.add("a_dir.vpk", files.directory);
  source->files.add("a_000.vpk", files.archive);
  EXPECT_THAT(Vpk({source, "a_dir.vpk"}, kOnlyPhy).read("m/a.phy", 9), ElementsAre(7));
}

TEST(GameInfoText, KeepsTheGamesPathsInOrder) {
  const GameInfo info = readGameInfo(R"("GameInfo" { game "A { title" FileSystem { SteamAppId 220 // The game
      SearchPaths { Game+Mod |GameInfo_Path|. [$WIN32]
        game_lv hl2/lv.vpk
        platform platform
        game "|all_source_engine_paths|hl2\custom/*"
        mod+game |appid_440|tf
        game C:\stuff } } })",
                                     "gameinfo.txt");
  using enum SearchPath::From;
  EXPECT_EQ(info.steamApp, 220);
  EXPECT_THAT(info.paths, ElementsAre(SearchPath{Mod, 0, "."}, SearchPath{Base, 0, "hl2/custom/*"},
                                      SearchPath{SteamApp, 440, "tf"}, SearchPath{Root, 0, "C:/stuff"}));
  EXPECT_THAT(complaintOf([] { return readGameInfo(std::string(99, '{'), "gameinfo.txt"); }), HasSubstr("too deeply"));
}

TEST(LumpPatches, TheLastOneReplacesALumpAndADamagedOneIsANote) {
  const ScratchFolder scratch;
  const FileRef map = diskFile(scratch.write("a.bsp", sourceSample().write()));
  const std::string world = R"({ "classname" "worldspawn" })";
  scratch.write("a_l_0.lmp", lumpPatchOf(0, world));
  scratch.write("a_l_1.lmp", lumpPatchOf(64, world));
  scratch.write("A_L_2.lmp", lumpPatchOf(0, world + R"({ "classname" "info_node" })", 8));
  scratch.write("a_l_4.lmp", lumpPatchOf(0, world));
  const Level level = loadLevel(map).value();
  EXPECT_EQ(level.entities.size(), 2);
  EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("a_l_1.lmp"),
                                          HasSubstr("A_L_2.lmp, which patches the map. It was made for revision 8")));
  scratch.write("a_l_3.lmp", lumpPatchOf(1, "odd"));
  EXPECT_THAT(loadLevel(map).error().file, HasSubstr("a_l_3.lmp"));
}

}  // namespace
}  // namespace nodescope
