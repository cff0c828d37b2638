// The commands that find causes, fix them, and compare the result.
#include "tests/cli/workspace/work_folder.h"
#include "tests/support/editor_writer.h"
#include "tests/support/faulty_maps.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class FixCommand : public WorkFolder {
 protected:
  std::string errand = pathToUtf8(folder.write("errand.map", asBytes(errandRoundAWall().text())));
};

TEST_F(FixCommand, CheckKeepsItsFindingsAndAddsCauses) {
  const std::string crowded = pathToUtf8(folder.copy(testData("made/maps/sees_128.bsp"), "crowd.bsp"));
  const nlohmann::json json = jsonOf({"check", crowded}, 1);
  EXPECT_EQ(json["findings"].size(), 129U);
  ASSERT_EQ(json["causes"].size(), 1U);
  EXPECT_EQ(json["causes"][0]["effects"].size(), 129U);
  EXPECT_THAT(runCommand({"check", crowded, "--causes"}).out, HasSubstr("    and 125 more\n"));
  EXPECT_EQ(jsonOf({"check", hall})["causes"], nlohmann::json::array());
}

TEST_F(FixCommand, ItListsAndWritesACopyOrAProject) {
  const nlohmann::json listed = jsonOf({"fix", errand});
  ASSERT_EQ(listed["fixes"].size(), 1U);
  EXPECT_EQ(listed["fixes"][0]["changes"][0]["action"], "add");
  EXPECT_GT(listed["routesAfter"], listed["routesBefore"]);
  jsonOf({"check", errand}, 1);
  for (const char* name : {"fixed.map", "fixed.nodescope"}) {
    jsonOf({"fix", errand, "-o", at(name)});
    jsonOf({"check", at(name)}, 0);
    EXPECT_EQ(jsonOf({"fix", at(name)})["fixes"].size(), 0U);
  }
  const nlohmann::json limited = jsonOf({"fix", errand, "--max", "0"});
  EXPECT_EQ(limited["fixes"].size(), 0U);
  EXPECT_EQ(limited["unfixed"][0]["severity"], "error");
}

TEST_F(FixCommand, ItWritesIntoACopyOfTheSourceAndListsWhatItCannotPair) {
  const std::string compiled = pathToUtf8(folder.copy(testData("terrain.bsp"), "terrain.bsp"));
  const std::string source = pathToUtf8(folder.copy(testData("made/mapsrc/terrain.map"), "terrain.map"));
  const nlohmann::json fixed = jsonOf({"fix", compiled, "--source", source, "-o", at("copy.map")});
  ASSERT_GT(fixed["routesAfter"], fixed["routesBefore"]);
  EXPECT_EQ(fixed["unpaired"].size(), 0U);
  EXPECT_EQ(jsonOf({"fix", at("copy.map"), "--max", "0"})["routesBefore"], fixed["routesAfter"]);

  const std::string other = pathToUtf8(folder.write("other.jmf", EditorWriter::usual().jmf()));
  EXPECT_GT(jsonOf({"fix", compiled, "--source", other, "-o", at("copy.jmf")})["unpaired"].size(), 0U);
}

TEST_F(FixCommand, ItNeverWritesOverItsInputsOrToAnotherFormat) {
  const std::string before = folder.text("hall.map");
  EXPECT_THAT(errorOf({"fix", errand, "-o", errand}, 2), HasSubstr("the map itself"));
  EXPECT_THAT(errorOf({"fix", errand, "--source", hall, "-o", hall}, 2), HasSubstr("the map itself"));
  EXPECT_THAT(errorOf({"fix", errand, "-o", at("a.bsp")}, 2), HasSubstr("must end in .map"));
  EXPECT_THAT(errorOf({"fix", errand, "--source", hall, "-o", at("a.rmf")}, 2), HasSubstr("must end in .map"));
  EXPECT_THAT(errorOf({"fix", errand, "--source", at("gone.rmf")}, 3), HasSubstr("gone.rmf"));
  EXPECT_EQ(folder.text("hall.map"), before);
}

TEST_F(FixCommand, ComparingTwoVersionsNamesTheMonstersAndScripts) {
  jsonOf({"fix", errand, "-o", at("fixed.map")});
  const nlohmann::json better = jsonOf({"compare", errand, at("fixed.map")});
  EXPECT_GT(better["nodes"]["added"], 0);
  EXPECT_GT(better["links"]["added"], 0);
  EXPECT_EQ(better["routes"]["lost"], 0);
  EXPECT_EQ(better["monsters"], nlohmann::json::array({"monster_scientist \"doc\" at -320 -320 0"}));
  EXPECT_EQ(better["scripts"], nlohmann::json::array({"scripted_sequence \"errand\" at 320 -320 0"}));
  EXPECT_EQ(better["problems"]["gone"].size(), 1U);

  const nlohmann::json worse = jsonOf({"compare", at("fixed.map"), errand}, 1);
  EXPECT_EQ(worse["nodes"]["lost"], better["nodes"]["added"]);
  EXPECT_EQ(worse["routes"]["lost"], better["routes"]["gained"]);
  EXPECT_EQ(jsonOf({"compare", hall, hall, "--change", "move", "node=0", "to=-100,32,16"})["nodes"]["changed"], 1);
}

TEST_F(FixCommand, ASourceEqualsItsCompile) {
  const std::string compiled = pathToUtf8(folder.copy(testData("terrain.bsp"), "terrain.bsp"));
  const std::string source = pathToUtf8(folder.copy(testData("made/mapsrc/terrain.map"), "terrain.map"));
  EXPECT_THAT(runCommand({"compare", compiled, source}).out, HasSubstr("are the same"));
}

}  // namespace
}  // namespace nodescope::testing
