#include "tests/cli/run_command.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

class MeshFixCommand : public ::testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(runCommand({"navmesh", map_, "-o", path("yard.nav")}).status, 0); }

  std::string path(const char* name) const { return pathToUtf8(folder_.path() / name); }
  static int arrivalsIn(const std::string& file) {
    return runCommand({"ask", file, "bots", "--json"}).json()["arrived"];
  }
  static TextMap fencedYard() {
    return TextMap()
        .room({{-410, -210, 0}, {410, 210, 400}})
        .box({{105, -210, 0}, {111, 100, 400}}, "clip")
        .point("info_player_start", {-350, 0, 36})
        .point("info_player_deathmatch", {350, 0, 36});
  }

  ScratchFolder folder_;
  std::string map_ = pathToUtf8(folder_.write("yard.map", asBytes(fencedYard().text())));
};

TEST_F(MeshFixCommand, WritesAMeshOrAProjectOnWhichTheBotsArrive) {
  EXPECT_LT(arrivalsIn(map_), 200);
  const Outcome project = runCommand({"fix", map_, "-o", path("fixed.nodescope"), "--json"});
  ASSERT_EQ(project.status, 0) << project.errors;
  EXPECT_EQ(project.json()["fixes"][0]["changes"][0]["action"], "split");
  EXPECT_THAT(project.json()["gain"].get<std::string>(), ::testing::StartsWith("200 of 200 bots arrive"));
  EXPECT_EQ(arrivalsIn(path("fixed.nodescope")), 200);

  const std::string copy = pathToUtf8(folder_.write("copy.map", asBytes(fencedYard().text())));
  ASSERT_EQ(runCommand({"fix", path("yard.nav"), "-o", path("copy.nav")}).status, 0);
  EXPECT_EQ(arrivalsIn(copy), 200);
  EXPECT_TRUE(runCommand({"check", copy, "--json"}).json()["findings"].empty());
}

TEST_F(MeshFixCommand, MendsADegenerateAreaWithoutTheMap) {
  const std::string mesh = pathToUtf8(sourceFolder() / "tests/data/cases/bots/nav-degenerate-area/two.nav");
  ASSERT_EQ(runCommand({"fix", mesh, "-o", path("two.nav")}).status, 0);
  EXPECT_TRUE(runCommand({"check", path("two.nav"), "--json"}).json()["findings"].empty());
}

TEST_F(MeshFixCommand, StillFixesNodesWhenAskedAndRefusesWhatDoesNotFit) {
  EXPECT_FALSE(runCommand({"fix", map_, "--system", "nodes", "--json"}).json().contains("gain"));
  EXPECT_EQ(runCommand({"fix", map_, "-o", path("nodes.map")}).status, 0);
  EXPECT_EQ(runCommand({"fix", map_, "--system", "navmesh", "-o", path("other.map")}).status, 2);
  EXPECT_EQ(runCommand({"fix", map_, "--system", "navmesh", "--source", map_}).status, 2);
  EXPECT_EQ(runCommand({"fix", map_, "--system", "waypoints"}).status, 2);
}

}  // namespace
}  // namespace nodescope::testing
