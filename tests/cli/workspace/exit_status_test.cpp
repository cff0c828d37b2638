#include "tests/cli/workspace/work_folder.h"
#include "tests/support/graph_file.h"
#include "tests/support/small_files.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class ExitStatuses : public WorkFolder {
 protected:
  using Words = std::vector<std::string>;

  static std::vector<Words> commandsThatNeedAMap(const std::string& file) {
    return {{"build", file},   {"compare", file},        {"fix", file},
            {"suggest", file}, {"listen", file},         {"navmesh", file},
            {"sectors", file}, {"ask", file, "compare"}, {"check", file, "--graph", "rebuilt"}};
  }
  std::vector<Words> everyCommand(const std::string& file) const {
    std::vector<Words> commands = commandsThatNeedAMap(file);
    commands.insert(commands.end(), {{"info", file},
                                     {"check", file, "--graph", "stored"},
                                     {"why", file, "0", "1"},
                                     {"route", file, "--from", "0", "--to", "1"},
                                     {"export", file, "-o", at("a.png")}});
    return commands;
  }
  void writeStoredFiles() const {
    folder.write("a.nod", graphFileOf(dividedHall()));
    folder.write("a.nav", navOfVersion(5));
    jsonOf({"build", "sample:source_sample.bsp", "-o", at("a.ain")});
  }
};

TEST_F(ExitStatuses, AMissingFileIsNamedByEveryCommand) {
  for (const std::string name : {"a.bsp", "a.nod", "a.ain", "a.nav", "a.nrp", "a.scenario", "a.nodescope", "a.zip"}) {
    for (const Words& command : everyCommand(at(name)))
      EXPECT_THAT(errorOf(command, 3), HasSubstr(name + ": there is no such file")) << command[0];
  }
}

TEST_F(ExitStatuses, AStoredFileWithoutItsMapIsAFileProblem) {
  writeStoredFiles();
  for (const std::string name : {"a.nod", "a.nav", "a.ain"}) {
    for (const Words& command : commandsThatNeedAMap(at(name)))
      EXPECT_THAT(errorOf(command, 3), HasSubstr(name + ": this needs the map, and a.bsp")) << command[0];
  }
  EXPECT_THAT(errorOf({"why", at("a.ain"), "0", "1"}, 3), HasSubstr("a.ain: this needs the map"));
  folder.copy(testData("released/gunshot-1.scenario"), "a.scenario");
  for (const Words& command : everyCommand(at("a.scenario")))
    EXPECT_THAT(errorOf(command, 3), HasSubstr("a.scenario: this needs the map")) << command[0];
  folder.write("b.nrp", asBytes("Node Graph Report for map:  b.bsp\n"));
  EXPECT_THAT(errorOf({"check", at("b.nrp"), "--graph", "stored"}, 3), HasSubstr("b.nrp: neither the map"));
}

TEST_F(ExitStatuses, ABrokenMapIsNamedWhenItsStoredFileNeedsIt) {
  writeStoredFiles();
  folder.write("a.bsp", asBytes("<html>"));
  for (const char* name : {"a.nod", "a.nav", "a.ain"}) {
    for (const Words& command : {Words{"build", at(name)}, {"navmesh", at(name)}, {"ask", at(name), "compare"}})
      EXPECT_THAT(errorOf(command, 3), HasSubstr("a.bsp: this is a web page")) << command[0] << name;
  }
}

TEST_F(ExitStatuses, NothingToCompareWithIsAFileProblem) {
  const std::string source = "sample:source_sample.bsp";
  for (const auto& [map, system] : {std::pair(hall, "nodes"), {hall, "navmesh"}, {source, "waypoints"}}) {
    const std::string error = errorOf({"compare", map, "--system", system}, 3);
    EXPECT_THAT(error, HasSubstr(": there is no stored"));
    EXPECT_EQ(errorOf({"ask", map, "compare", "--system", system}, 3), error);
  }
}

TEST_F(ExitStatuses, ABuildThatStopsIsTheMapsError) {
  const std::string empty =
      pathToUtf8(folder.write("empty.map", asBytes(TextMap().room({Vec3{0}, Vec3{256}}).node({64, 64, 16}).text())));
  jsonOf({"build", empty}, 1);
  EXPECT_THAT(errorOf({"ask", empty, "islands"}, 1), HasSubstr("empty.map: the build stops"));
}

TEST_F(ExitStatuses, ASeedOutsideTheMapIsNotALeak) {
  for (const char* seed : {"9999,0,0", "0,0,999", "0,0,-999", "0,0,160"}) {
    EXPECT_THAT(errorOf({"navmesh", hall, "--seed", seed}, 2),
                AllOf(HasSubstr("hall.map: the seed"), HasSubstr("outside the map"), Not(HasSubstr("leak"))));
  }
  const std::string compiled = pathToUtf8(folder.copy(testData("terrain.bsp"), "e.bsp"));
  EXPECT_THAT(errorOf({"navmesh", compiled, "--seed", "99999,0,0"}, 2), HasSubstr("seed 99999 0 0"));
  const TextMap open = TextMap().box({{-200, -200, -16}, {200, 200, 0}}).point("info_player_start", {0, 0, 36});
  EXPECT_THAT(errorOf({"navmesh", pathToUtf8(folder.write("open.map", asBytes(open.text()))), "--seed", "50,0,36"}, 3),
              HasSubstr("the map leaks"));
}

TEST_F(ExitStatuses, AnEmptyOrUnfittingNameIsWrongUsage) {
  for (const Words& command : {Words{"build", hall, "-o", ""},
                               {"build", hall, "-o", "\"\""},
                               {"build", hall, "--zip", ""},
                               {"info", ""},
                               {"compare", hall, ""},
                               {"fix", hall, "--source", ""}})
    EXPECT_THAT(errorOf(command, 2), HasSubstr("name is empty"));
  for (const char* name : {"a.ain", "a.nav", "a.png", "a.nod.bz2"}) {
    EXPECT_THAT(errorOf({"build", hall, "-o", at(name)}, 2), AllOf(HasSubstr(name), HasSubstr("belongs in a .nod")));
    EXPECT_FALSE(std::filesystem::exists(at(name)));
  }
}

TEST_F(ExitStatuses, FramesMakeTheirFolder) {
  const nlohmann::json files =
      jsonOf({"export", hall, "-o", at("film/take1/f.png"), "--frames", "2", "--size", "200x200"})["files"];
  ASSERT_FALSE(files.empty());
  for (const std::string file : files) EXPECT_TRUE(std::filesystem::exists(file));
  EXPECT_THAT(errorOf({"export", hall, "-o", at("hall.map/f.png"), "--frames", "2", "--size", "200x200"}, 3),
              HasSubstr("cannot be written"));
}

}  // namespace
}  // namespace nodescope::testing
