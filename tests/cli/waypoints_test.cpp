#include "tests/cli/run_command.h"
#include "tests/support/model_writer.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class SourceCommands : public ::testing::Test {
 protected:
  std::string path(const char* name) const { return pathToUtf8(folder_.path() / name); }
  void storeGraph() const { ASSERT_EQ(runCommand({"build", map_, "-o", path("yard.ain")}).status, 0); }

  ScratchFolder folder_;
  std::string map_ = pathToUtf8(folder_.write("yard.bsp", *builtInFile("sample/maps/source_sample.bsp").read()));
};

TEST_F(SourceCommands, ABuiltGraphAgreesWithItself) {
  EXPECT_EQ(runCommand({"compare", map_}).status, 3);
  storeGraph();
  const Outcome compared = runCommand({"compare", map_, path("yard.ain"), "--json"});
  EXPECT_EQ(compared.status, 0);
  EXPECT_EQ(compared.json()["agreeing"], compared.json()["total"]);
  EXPECT_EQ(runCommand({"info", path("yard.ain"), "--json"}).json()["links"], compared.json()["total"]);
}

TEST_F(SourceCommands, ModelsAreFoundInTheFoldersThatAreNamed) {
  const ScratchFolder game;
  VbspWriter writer = sourceSample();
  writer.addStaticProp({.position = {-40, 0, 0}, .model = "models/wall.mdl"});
  const std::string map = pathToUtf8(game.write("mod/maps/a.bsp", writer.write()));
  game.write("stock/models/wall.phy", phyOf({{-4, -90, 0}, {4, 90, 200}}));
  const Outcome without = runCommand({"why", map, "0", "1", "--json"});
  EXPECT_EQ(without.json()["unsure"], true);
  EXPECT_THAT(without.errors, ::testing::HasSubstr("--models"));
  const Outcome with =
      runCommand({"why", map, "0", "1", "--json", "--models", "absent;" + pathToUtf8(game.path() / "stock")});
  EXPECT_EQ(with.json()["unsure"], false);
  EXPECT_EQ(with.json()["props"], nlohmann::json::array({"models/wall.mdl"}));
}

TEST_F(SourceCommands, ARouteFollowsASwitchedLink) {
  const std::vector<std::string> route{"route", map_, "--from", "0", "--to", "1", "--json"};
  EXPECT_EQ(runCommand(route).status, 1);
  std::vector<std::string> opened = route;
  opened.insert(opened.end(), {"--change", "switch", "entity=gate_link", "state=on"});
  EXPECT_EQ(runCommand(opened).json()["nodes"], nlohmann::json::array({0, 1}));
}

TEST_F(SourceCommands, AFiredOutputAndAnObstacleChangeRoutes) {
  EXPECT_EQ(runCommand({"ask", map_, "fire", "entity=gate_button", "--json"}).json()["changedLinks"], 1);
  const std::vector<std::string> fired{
      "route", map_, "--from", "0", "--to", "1", "--change", "fire", "entity=gate_button"};
  EXPECT_EQ(runCommand(fired).status, 0);
  std::vector<std::string> blocked = fired;
  blocked.insert(blocked.end(), {"--change", "obstacle", "at=0,0,0", "kind=car"});
  EXPECT_THAT(runCommand(blocked).out, HasSubstr("car 1 is in the way"));
}

TEST_F(SourceCommands, SavingAnEstimateWarnsThatTheGameWillTrustIt) {
  EXPECT_THAT(runCommand({"build", map_, "-o", path("yard.ain")}).errors, HasSubstr("skip its own build"));
}

TEST_F(SourceCommands, FixWritesAProjectWhoseZonesAreJoined) {
  SKIP_WITHOUT_REAL_MAPS();
  const std::string map = realPath("source/maps/level1.bsp");
  EXPECT_EQ(runCommand({"route", map, "--from", "ent:796", "--to", "79"}).status, 1);
  ASSERT_EQ(runCommand({"fix", map, "-o", path("fixed.nodescope")}).status, 0);
  EXPECT_EQ(runCommand({"route", path("fixed.nodescope"), "--from", "ent:796", "--to", "79"}).status, 0);
}

TEST_F(SourceCommands, MistakesNameWhatWouldDo) {
  const auto complaint = [&](std::vector<std::string> words) {
    words.insert(words.begin() + 1, map_);
    const Outcome outcome = runCommand(words);
    EXPECT_EQ(outcome.status, 2);
    return outcome.errors;
  };
  EXPECT_THAT(complaint({"check", "--change", "melt"}), HasSubstr("switch, fire, flag"));
  EXPECT_THAT(complaint({"check", "--change", "switch", "door=a"}), HasSubstr("entity and state"));
  EXPECT_THAT(complaint({"ask", "weather"}), HasSubstr("route"));
  EXPECT_THAT(complaint({"export", "-o", path("a.png"), "--hull", "giant"}), HasSubstr("wide human"));
  EXPECT_THAT(complaint({"build", "-o", path("a.nod")}), HasSubstr(".ain"));
}

TEST_F(SourceCommands, SuggestRefusesASourceMap) {
  const Outcome outcome = runCommand({"suggest", map_});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("GoldSrc"));
}

TEST_F(SourceCommands, ExportWritesAnSvgAnObjAndAPointFile) {
  for (const char* name : {"a.svg", "a.obj", "a.pts"}) {
    EXPECT_EQ(runCommand({"export", map_, "-o", path(name), "--hull", "human", "--from", "1", "--to", "8"}).status, 0);
    EXPECT_GT(std::filesystem::file_size(folder_.path() / name), 0U);
  }
}

}  // namespace
}  // namespace nodescope::testing
