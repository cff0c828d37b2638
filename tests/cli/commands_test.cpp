#include "tests/cli/run_command.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class Commands : public ::testing::Test {
 protected:
  std::string writeMap() const { return pathToUtf8(folder.write("hall.map", asBytes(hall.text()))); }

  ScratchFolder folder;
  TextMap hall = TextMap().room({{-256, -256, 0}, {256, 256, 256}}).node({-99, 0, 16}).node({99, 0, 16});
  std::string map = writeMap();
  std::string graph = pathToUtf8(folder.path() / "hall.nod");
};

TEST_F(Commands, BuildWritesOnlyWhereItIsTold) {
  EXPECT_EQ(runCommand({"build", map, "--json"}).json()["links"], 2);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  EXPECT_EQ(runCommand({"build", map, "-o", graph, "--report"}).status, 0);
  EXPECT_TRUE(std::filesystem::exists(folder.path() / "hall.nrp"));
  const auto info = runCommand({"info", graph, "--json"}).json();
  EXPECT_EQ(info["nodes"], 2);
  EXPECT_EQ(info["links"], 2);
}

TEST_F(Commands, CompareFailsOnceTheMapHasChanged) {
  runCommand({"build", map, "-o", graph});
  EXPECT_EQ(runCommand({"compare", map}).status, 0);
  hall.node({0, 150, 16});
  const Outcome changed = runCommand({"compare", writeMap(), "--json"});
  EXPECT_EQ(changed.status, 1);
  EXPECT_EQ(changed.json()["agreeing"], 2);
  EXPECT_EQ(changed.json()["total"], 6);
}

TEST_F(Commands, WrongUsageIsStatusTwo) {
  for (const std::vector<std::string>& arguments :
       std::initializer_list<std::vector<std::string>>{{},
                                                       {"bake"},
                                                       {"build"},
                                                       {"build", map, "--threads", "many"},
                                                       {"build", map, "--game", "doom"},
                                                       {"build", map, "--report"},
                                                       {"build", map, "-o", map}}) {
    const Outcome outcome = runCommand(arguments);
    EXPECT_EQ(outcome.status, 2) << ::testing::PrintToString(arguments);
    EXPECT_THAT(outcome.errors, HasSubstr("error: "));
  }
}

TEST_F(Commands, FileProblemsAreStatusThreeAndNameTheFile) {
  const Outcome missing = runCommand({"info", graph, "--json"});
  EXPECT_EQ(missing.status, 3);
  EXPECT_THAT(missing.json()["error"].get<std::string>(), HasSubstr("hall.nod"));
  EXPECT_EQ(runCommand({"compare", map}).status, 3);
  EXPECT_EQ(runCommand({"build", map, "-o", map + "/below.nod"}).status, 3);
}

TEST_F(Commands, InfoBuildAndCompareHaveAnExampleInTheirHelp) {
  for (const std::string command : {"info", "build", "compare"}) {
    const Outcome help = runCommand({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Example:\n  nodescope-cli " + command));
  }
}

TEST(RealFiles, ABadNodeIsStatusOne) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const char* map : {"made/maps/sees_128.bsp", "made/mapsrc/sees_128.map"}) {
    const Outcome outcome = runCommand({"build", realPath(map), "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json()["badNode"], 0);
  }
}

TEST(RealFiles, OddOnesSayWhatTheyAre) {
  SKIP_WITHOUT_REAL_MAPS();
  struct Case {
    const char* command;
    const char* file;
    int status;
    const char* words;
  };
  for (const Case& each :
       std::initializer_list<Case>{{"info", "odd/stale-graph/maps/shl6.bsp", 0, "version 16"},
                                   {"info", "odd/half-compiled/maps/accounting.bsp", 3, "only the first compile tool"},
                                   {"info", "odd/half-compiled/maps/graphs/accounting.nod", 0, "half compiled"},
                                   {"build", "odd/no-graph/geo3.bsp", 0, "final"},
                                   {"info", "odd/no-map/arrival.nod", 0, "not found"},
                                   {"build", "odd/no-map/arrival.nod", 3, "needs the map"},
                                   {"build", "odd/aborted-report/ff_zbunker.bsp", 1, "The build stopped"},
                                   {"info", "odd/aborted-report/t_bola.nrp", 0, "0 nodes"},
                                   {"info", "odd/git-lfs-pointer/c0a0.nod", 3, "Git LFS pointer"},
                                   {"info", "odd/four-bytes-short/of1a6.nod", 0, "4 bytes"},
                                   {"info", "odd/quake/halfpipe.bsp", 3, "Quake map"},
                                   {"info", "odd/map-source/c0a3.map", 0, "map source"},
                                   {"info", "odd/map-source/guts_duo.map", 0, "map source"},
                                   {"build", "half-life/shl/maps/shl10.bsp", 0, "70 nodes"}}) {
    const Outcome outcome = runCommand({each.command, realPath(each.file)});
    EXPECT_EQ(outcome.status, each.status) << each.file;
    EXPECT_THAT(outcome.out + outcome.errors, HasSubstr(each.words)) << each.file;
  }
}

}  // namespace
}  // namespace nodescope::testing
