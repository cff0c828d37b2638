#include "core/workspace/prop_shapes.h"

#include <gmock/gmock.h>

#include "core/level/source/prop_model.h"
#include "core/workspace/level_formats.h"
#include "tests/support/model_writer.h"
#include "tests/support/small_files.h"
#include "tests/support/test_files.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope {
namespace {

using namespace nodescope::testing;
using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;

class PropShapes : public ::testing::Test {
 protected:
  PropShapes() {
    const Block floor{{{-64, -64, -16}, {64, 64, 0}}};
    map_.addModel({&floor, 1});
    map_.addEntity({{"classname", "worldspawn"}});
    map_.addStaticProp({.model = "./Models\\crate.mdl"});
  }

  std::vector<StaticProp> open(std::string_view path = "game/mod/maps/a.bsp") {
    const FileRef file = diskFile(scratch_.write(path, map_.write()));
    Level level = loadLevel(file).value();
    note_ = attachPropShapes(level, file, {named_, steam_}).value_or("");
    return level.source->staticProps;
  }
  std::string fileFound(std::string_view path = "game/mod/maps/a.bsp") {
    const StaticProp prop = open(path).at(0);
    return stateOf(prop) == PropState::Shaped ? prop.found->file : note_;
  }
  void writeGameInfo(const std::string& mod, const std::string& paths) {
    scratch_.write(mod + "/gameinfo.txt",
                   asBytes("GameInfo { FileSystem { SteamAppId 220 SearchPaths { " + paths + " } } }"));
  }

  const Bounds box_{Vec3{-8}, Vec3{8}};
  const Bytes phy_ = phyOf(box_);
  const Bytes vpk_ = vpkOf({{"models/crate.phy", phy_}}).directory;
  ScratchFolder scratch_;
  VbspWriter map_;
  std::vector<std::filesystem::path> named_;
  std::vector<std::filesystem::path> steam_;
  std::string note_;
};

TEST_F(PropShapes, AreSearchedInTheGamesOrder) {
  writeGameInfo("game/mod", "game |gameinfo_path|custom/* game |gameinfo_path|. game hl2/misc.vpk game hl2 game ep");
  named_ = {scratch_.path() / "mine"};
  scratch_.write("mine/models/crate.phy", phy_);
  EXPECT_THAT(fileFound(), EndsWith("mine/models/crate.phy"));
  scratch_.write("game/ep/pak01_dir.vpk", vpk_);
  EXPECT_THAT(fileFound(), EndsWith("pak01_dir.vpk:models/crate.phy"));
  scratch_.write("game/HL2/MODELS/Crate.phy", phy_);
  EXPECT_THAT(fileFound(), EndsWith("HL2/MODELS/Crate.phy"));
  scratch_.write("game/HL2/misc_dir.vpk", vpk_);
  EXPECT_THAT(fileFound(), EndsWith("misc_dir.vpk:models/crate.phy"));
  scratch_.write("game/mod/models/crate.phy", phy_);
  EXPECT_THAT(fileFound(), EndsWith("mod/models/crate.phy"));
  scratch_.write("game/mod/custom/.hidden/models/crate.phy", phy_);
  scratch_.write("game/mod/custom/b.vpk", vpk_);
  EXPECT_THAT(fileFound(), EndsWith("b.vpk:models/crate.phy"));
  map_.setLump(SourceLump::Pakfile, zipOf("models/crate.phy", asText(phy_), ZipMethod::Lzma));
  EXPECT_THAT(fileFound(), EndsWith("a.bsp:models/crate.phy"));
  EXPECT_EQ(note_, "");
}

TEST_F(PropShapes, NeedNoGameInfoWhereverTheMapLies) {
  scratch_.write("mod/models/crate.phy", phy_);
  for (const char* path :
       {"mod/maps/a.bsp", "mod/maps/old/a.bsp", "mod/mapsrc/act1/a.bsp", "mod/work/a.bsp", "mod/a.bsp"})
    EXPECT_THAT(fileFound(path), EndsWith("mod/models/crate.phy")) << path;
}

TEST_F(PropShapes, ComeFromASteamAppOrAnAbsolutePath) {
  scratch_.write("steam/steamapps/appmanifest_220.acf", asBytes("\"installdir\" \"Half-Life 2\""));
  scratch_.write("steam/steamapps/common/Half-Life 2/hl2/models/crate.phy", phy_);
  writeGameInfo("steam/steamapps/sourcemods/mod", "game |all_source_engine_paths|hl2");
  EXPECT_THAT(fileFound("steam/steamapps/sourcemods/mod/maps/a.bsp"), EndsWith("hl2/models/crate.phy"));
  writeGameInfo("game/mod", "game |appid_220|hl2");
  EXPECT_THAT(fileFound(), HasSubstr("Not found"));
  steam_ = {scratch_.path() / "steam"};
  EXPECT_THAT(fileFound(), EndsWith("hl2/models/crate.phy"));
  writeGameInfo("game/mod", "game \"" + pathToUtf8(scratch_.write("far away/x.vpk", vpk_)) + '"');
  EXPECT_THAT(fileFound(), EndsWith("x.vpk:models/crate.phy"));
}

TEST_F(PropShapes, ComeFromAnyKindOfNamedFolder) {
  scratch_.write("one/hl2/models/crate.phy", phy_);
  writeGameInfo("two/hl2", "game hl2/misc.vpk");
  scratch_.write("two/hl2/misc_dir.vpk", vpk_);
  for (const char* folder : {"one", "one/hl2", "one/hl2/models", "two", "two/hl2/misc_dir.vpk"}) {
    named_ = {scratch_.path() / folder};
    EXPECT_THAT(fileFound(), EndsWith("models/crate.phy")) << folder;
  }
  named_ = {scratch_.path() / "three"};
  EXPECT_THAT(fileFound(), HasSubstr("three: there is no such folder"));
}

TEST_F(PropShapes, AreNeverABoxInPlaceOfAPhyAndOneNoteCountsTheRest) {
  map_.addStaticProp({.model = "models/crate.mdl", .solidity = PropSolidity::Box});
  map_.addStaticProp({.model = "models/broken.mdl"});
  map_.addStaticProp({.model = "models/absent.mdl"});
  map_.addStaticProp({.model = "../outside.mdl"});
  map_.addStaticProp({.model = "models/absent.mdl", .solidity = PropSolidity::None});
  for (const char* name : {"crate", "broken"})
    scratch_.write(std::string("game/mod/models/") + name + ".mdl", mdlOf(box_));
  scratch_.write("game/mod/models/broken.phy", asBytes("rubbish"));
  scratch_.write("game/outside.phy", phy_);
  const std::vector<StaticProp> props = open();
  std::vector<PropState> states(props.size());
  std::ranges::transform(props, states.begin(), stateOf);
  using enum PropState;
  EXPECT_EQ(states, (std::vector{NoCollision, Shaped, Unreadable, Missing, Missing, NotSolid}));
  EXPECT_EQ(props[0].found, props[1].found) << "a model is read once";
  EXPECT_EQ(boundsOfProp(props[1]), box_);
  EXPECT_THAT(note_, AllOf(HasSubstr("3 of 5 solid props"), HasSubstr("models/absent.mdl"), HasSubstr("game/mod"),
                           HasSubstr("--models"), HasSubstr("broken.phy")));
}

TEST_F(PropShapes, StopAtALimitForTheWholeMap) {
  scratch_.write("game/mod/models/crate.phy", phyOf(std::vector(1000, box_)));
  for (int prop = 0; prop < 400; ++prop) map_.addStaticProp({.model = "models/crate.mdl"});
  const std::vector<StaticProp> props = open();
  EXPECT_EQ(stateOf(props.front()), PropState::Shaped);
  EXPECT_EQ(stateOf(props.back()), PropState::Unreadable);
  EXPECT_THAT(note_, HasSubstr("more faces than can be held"));
}

}  // namespace
}  // namespace nodescope
