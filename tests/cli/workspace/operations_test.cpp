#include "tests/cli/workspace/work_folder.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using Operations = WorkFolder;

TEST_F(Operations, TakeNamesAndChoicesInAnyLetterCase) {
  EXPECT_EQ(jsonOf({"ask", hall, "Route", "FROM=0", "to=1", "doors=Yes"})["doors"], true);
  EXPECT_EQ(jsonOf({"ask", hall, "route", "from=0", "to=1", "doors=NO", "hull=Small"}, 1)["hull"], "small");
  EXPECT_EQ(jsonOf({"build", hall, "--change", "Add", "At=-100,99,16", "Kind=LAND"})["nodes"], 3);
  EXPECT_EQ(jsonOf({"build", "sample:source_sample.bsp", "--game", "Alien-Swarm"}),
            jsonOf({"build", "sample:source_sample.bsp", "--game", "alien-swarm"}));
  jsonOf({"build", hall, "-o", at("hall.nod")});
  EXPECT_EQ(jsonOf({"export", hall, "-o", at("a.svg"), "--ask", "islands", "graph=Stored"})["graph"], "stored");
  EXPECT_THAT(jsonOf({"ask", hall, "route", "from=0", "to=1", "doors=yes", "graph=Stored"}).dump(),
              HasSubstr("From the stored graph"));
}

TEST_F(Operations, RefuseTheUnknownWithTheChoices) {
  EXPECT_THAT(errorOf({"ask", hall, "islands", "doors=maybe"}, 2), HasSubstr("yes and no"));
  EXPECT_THAT(errorOf({"ask", hall, "islands", "graph=old"}, 2), HasSubstr("rebuilt and stored"));
  EXPECT_THAT(errorOf({"build", hall, "--change", "shove"}, 2), AllOf(HasSubstr("shove"), HasSubstr("what-if")));
  EXPECT_THAT(errorOf({"export", hall, "-o", at("a.svg"), "--ask", "ilands"}, 2), HasSubstr("islands"));
  EXPECT_THAT(errorOf({"export", hall, "-o", at("a.svg"), "--ask", "islands", "hul=large"}, 2),
              HasSubstr("takes hull and doors, not \"hul\""));
  EXPECT_FALSE(std::filesystem::exists(at("a.svg")));
}

TEST_F(Operations, ChangeNodes) {
  const auto route = jsonOf({"route", hall, "--from", "0", "--to", "1", "--change", "move", "node=1", "to=-100,64,16"});
  EXPECT_EQ(route["length"], 64);
  EXPECT_EQ(jsonOf({"build", hall, "--change", "add", "at=-100,99,16", "add", "at=-50,99,16", "--change", "delete",
                    "node=ent:2"})["nodes"],
            3);
  EXPECT_THAT(errorOf({"build", hall, "--change", "delete", "node=gate"}, 2), HasSubstr("not a node"));
}

TEST_F(Operations, SupposeADoorOpen) {
  EXPECT_EQ(jsonOf({"route", hall, "--from", "0", "--to", "1"}, 1)["found"], false);
  EXPECT_EQ(
      jsonOf({"route", hall, "--from", "0", "--to", "1", "--change", "what-if", "entity=gate", "state=open"})["found"],
      true);
}

TEST_F(Operations, RepairAsTheOptionDoes) {
  EXPECT_EQ(jsonOf({"build", hall, "-o", at("changed.nod"), "--change", "repair"})["repaired"], true);
  jsonOf({"build", hall, "-o", at("option.nod"), "--repair"});
  EXPECT_EQ(folder.text("changed.nod"), folder.text("option.nod"));
}

TEST_F(Operations, OnNodesReachSoundsAndScents) {
  const TextMap map = TextMap()
                          .room({{-512, -256, 0}, {512, 256, 128}})
                          .box({{-16, -256, 0}, {16, 128, 128}})
                          .point("info_player_start", {-400, 200, 37})
                          .point("monster_bullchicken", {-120, -100, 0})
                          .node({-100, 192, 16});
  const std::string corner = pathToUtf8(folder.write("corner.map", asBytes(map.text())));
  std::vector<std::string> command{"listen", corner, "--change", "drop", "kind=gib", "at=100,-100,1"};
  const auto happenings = [&] {
    std::vector<std::string> all;
    for (const nlohmann::json& entry : nlohmann::json(jsonOf(command)["log"])) all.push_back(entry["what"]);
    return all;
  };
  EXPECT_THAT(happenings(), ::testing::Not(::testing::Contains("ate")));
  command.insert(command.end(), {"nodes:add", "at=100,192,16"});
  EXPECT_THAT(happenings(), ::testing::Contains("ate"));
}

TEST_F(Operations, UseTheGraphThatTheGameWouldUnlessOneIsChosen) {
  const auto map = folder.copy(testData("terrain.bsp"), "a.bsp");
  jsonOf({"build", at("a.bsp"), "-o", at("a.nod")});
  const auto graphWith = [&](std::vector<std::string> options) {
    options.insert(options.begin(), {"route", at("a.bsp"), "--from", "0", "--to", "1", "--json"});
    return runCommand(options).json()["graph"];
  };
  EXPECT_EQ(graphWith({}), "stored");
  EXPECT_EQ(graphWith({"--graph", "rebuilt"}), "rebuilt");
  EXPECT_EQ(graphWith({"--change", "repair"}), "rebuilt");
  std::filesystem::last_write_time(at("a.nod"), std::filesystem::last_write_time(map) - std::chrono::hours(1));
  EXPECT_EQ(graphWith({}), "rebuilt");
  EXPECT_EQ(runCommand({"check", at("a.bsp"), "--json"}).json()["maps"][0]["graph"], "rebuilt");
  EXPECT_EQ(graphWith({"--graph", "Stored"}), "stored");
}

TEST_F(WorkFolder, AMapInSvenCoopsFolderIsBuiltByItsRulesAndTheFileIsNotForIt) {
  const std::string map = pathToUtf8(folder.write("SvenCoop_addon/maps/hall.map", asBytes(dividedHall().text())));
  const Outcome sven = runCommand({"build", map, "-o", at("SvenCoop_addon/maps/hall.nod")});
  EXPECT_THAT(sven.errors, ::testing::HasSubstr("not for Sven Co-op 5"));
  const nlohmann::json again = jsonOf({"build", map});
  EXPECT_EQ(again["game"], "sven-coop-5");
  EXPECT_EQ(again["estimate"], false);
  EXPECT_EQ(jsonOf({"build", map, "--game", "half-life"})["game"], "half-life");
  EXPECT_EQ(runCommand({"build", hall, "-o", at("hall.nod")}).errors, "");
}

}  // namespace
}  // namespace nodescope::testing
