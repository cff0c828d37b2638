#include <algorithm>
#include "core/model/overlay/focus.h"
#include "tests/core/senses/listening.h"
#include "tests/support/saved_work.h"
#include "tests/support/test_files.h"

namespace nodescope::senses {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

testing::TextMap wiredRoom() {
  return testing::TextMap()
      .room({{-256, -256, 0}, {256, 256, 128}})
      .point("info_player_start", {-200, -200, 36})
      .point("monster_zombie", {0, 0, 1}, {{"targetname", "zed"}})
      .point("monstermaker", {100, 0, 40}, {{"targetname", "nest"}, {"monstertype", "monster_headcrab"}})
      .point("env_explosion", {0, 100, 20}, {{"targetname", "boom"}})
      .point("multi_manager", {0, 0, 0}, {{"targetname", "both"}, {"boom", "0.1"}, {"nest", "2"}})
      .brushEntity("func_door", {{200, 0, 0}, {208, 64, 100}}, {{"targetname", "door"}})
      .brushEntity("func_door", {{200, 100, 0}, {208, 200, 100}},
                   {{"targetname", "trap"}, {"target", "both"}, {"angle", "90"}, {"speed", "50"}, {"wait", "-1"}})
      .brushEntity("func_breakable", {{-208, 0, 0}, {-200, 64, 100}}, {{"targetname", "glass"}})
      .brushEntity("func_breakable", {{-100, 100, 0}, {-60, 140, 40}},
                   {{"targetname", "crate"}, {"material", "1"}, {"explodemagnitude", "100"}})
      .brushEntity("func_breakable", {{-208, 100, 0}, {-200, 164, 100}},
                   {{"targetname", "armour"}, {"material", "7"}, {"target", "boom"}});
}

class Authoring : public ::testing::Test {
 protected:
  void change(const std::vector<Change>& changes) {
    workspace_ = testing::changed(workspace_, SystemId::Senses, changes);
  }
  void use(const char* what, const char* time) { change({{"use", {{"what", what}, {"time", time}}}}); }
  SystemPtr system() const { return workspace_.system(SystemId::Senses).value().system; }
  Scenario scenario() const { return testing::scenarioOf(workspace_); }
  Answer inspect(const char* what) const { return system()->inspect(system()->locate(what).value().item); }
  Answer why(const char* from, const char* to) const {
    return system()->ask("why", {{"from", from}, {"to", to}}).value();
  }
  static std::string verdictOf(const Answer& answer) { return std::get<std::string>(answer.facts.at(0).value); }
  /// Without the player's start.
  std::vector<std::string> timeline() const {
    const Answer answer = system()->ask("timeline", {}).value();
    std::vector<std::string> rows;
    for (const TableRow& row : answer.tables.at(0).rows) rows.push_back(row.cells[0] + ' ' + row.cells[1]);
    rows.erase(rows.begin());
    return rows;
  }
  std::string refusalOf(const Change& refused) const {
    return workspace_.withChange(SystemId::Senses, refused).error().message();
  }

  testing::ScratchFolder folder_;
  Workspace workspace_ = testing::workspaceOf(diskFile(folder_.write("m.map", asBytes(wiredRoom().text()))));
};

TEST_F(Authoring, ADoorAndGlassSayThatTheyMakeNoSound) {
  EXPECT_THAT(inspect("glass").notes, ElementsAre(HasSubstr("makes no sound"), HasSubstr("drop a sound here")));
  use("door", "1");
  use("glass", "2");
  use("armour", "3");
  EXPECT_THAT(timeline(),
              ElementsAre(HasSubstr("is used, and makes no sound"), HasSubstr("is broken, and makes no sound"),
                          HasSubstr("does not break, and makes no sound")));
  EXPECT_EQ(verdictOf(why("zed", "door")), "no-event");
  EXPECT_THAT(refusalOf({"use", {{"what", "zed"}}}), HasSubstr("cannot be used"));
}

TEST_F(Authoring, AnExplosionAndAnExplosiveCrateGoOffOnce) {
  for (const char* time : {"4", "2"}) {
    use("boom", time);
    use("crate", time);
  }
  EXPECT_THAT(timeline(), ::testing::IsSupersetOf(
                              {"2.0 s explosion 0: combat, volume 1024", "2.0 s explosion 1: combat, volume 1024"}));
  EXPECT_FALSE(system()->locate("event:2"));
  EXPECT_EQ(system()->locate("event:0").value().bounds.centre(), Vec3(0, 100, 20));
  EXPECT_EQ(system()->locate("event:1").value().bounds.centre(), Vec3(-80, 120, 20));
  EXPECT_THAT(why("zed", "boom").headline, HasSubstr("perceives explosion 0 at 2.0 s"));
}

TEST_F(Authoring, ADoorSetsOffItsTargetsWhenItHasOpened) {
  // It moves 100 units at 50 a second.
  use("trap", "1");
  EXPECT_THAT(timeline(),
              ElementsAre(HasSubstr("makes an explosion and monster_headcrab"), HasSubstr("3.1 s explosion 0")));
  EXPECT_THAT(system()->tell(49), HasSubstr("5.0 s: headcrab (from a maker) appears"));
  const Answer early = system()->ask("why", {{"from", "nest"}, {"to", "use:0"}, {"time", "4"}}).value();
  EXPECT_EQ(verdictOf(early), "not-made");
  EXPECT_THAT(why("nest", "trap").headline, HasSubstr("perceives explosion 0 at 5.0 s"));
  change({{"edit-use", {{"what", "use:0"}, {"time", "40"}}}});
  EXPECT_THAT(timeline().at(1), HasSubstr("42.1 s explosion 0"));
  EXPECT_EQ(scenario().seconds, 48);
  change({{"remove", {{"what", "use:0"}}}});
  EXPECT_THAT(timeline(), IsEmpty());
}

TEST_F(Authoring, AQuestionAboutAnUnusedMakerIsAnsweredForItsMonster) {
  change({{"drop", {{"at", "100,100,1"}}}, {"drop", {{"at", "100,100,1"}, {"kind", "gib"}}}});
  EXPECT_THAT(system()->summary(), HasSubstr("1 monster,"));
  const Answer answer = why("nest", "event:0");
  EXPECT_THAT(answer.headline, HasSubstr("headcrab (from a maker) perceives gunshot 0"));
  EXPECT_THAT(answer.notes.front(), HasSubstr("as if"));
  EXPECT_EQ(verdictOf(why("nest", "event:1")), "mask");
  EXPECT_THAT(system()->ask("hears", {{"at", "0,-100,0"}}).value().headline, HasSubstr("1 more would hear it"));
}

TEST_F(Authoring, AnEventTakesAnyTypeVolumeAndDurationAndItsFormGivesThemBack) {
  change({{"drop",
           {{"kind", "noise"}, {"at", "1.25,2,3"}, {"types", "danger+meat"}, {"volume", "77"}, {"duration", "4.5"}}}});
  const Source made = scenario().events.at(0);
  EXPECT_EQ(std::tuple(made.types, made.volume, made.seconds), std::tuple(kDanger | kMeat, 77, 4.5));
  const Offer edit = inspect("event:0").offers.at(0);
  EXPECT_TRUE(edit.opensForm);
  change({edit.change});
  EXPECT_TRUE(scenario().events.at(0) == made);
  change({{"edit-event", {{"what", "event:0"}, {"kind", "gib"}, {"time", "3"}}}});
  EXPECT_THAT(timeline(), ElementsAre("3.0 s gib 0: meat, volume 384"));
  EXPECT_THAT(refusalOf({"edit-event", {{"what", "event:0"}, {"types", "loud"}}}), HasSubstr("not \"loud\""));
}

TEST_F(Authoring, PointsAreAddedEditedAndRemovedForTheRightPlayer) {
  change({{"path", {{"at", "0,-100,0"}, {"player", "2"}}},
          {"path", {{"at", "160,-100,0"}, {"player", "2"}}},
          {"path", {{"at", "-200,-168,0"}, {"after", "player"}}},
          {"path", {{"at", "0,-36,0"}, {"after", "player:2"}}},
          {"edit-point", {{"what", "point:3"}, {"speed", "64"}, {"action", "shot"}}},
          {"remove", {{"what", "point:4"}}}});
  EXPECT_THAT(timeline(), ElementsAre("0.0 s player 2 starts", "0.1 s player 1 runs to point 1",
                                      "1.0 s player 2 runs to point 3; shot"));
  EXPECT_FALSE(system()->locate("player:3"));
}

TEST_F(Authoring, AProjectMakesNothingTwiceThatItsScenarioHolds) {
  use("trap", "1");
  change({{"edit-use", {{"what", "use:0"}, {"time", "2"}}},
          {"path", {{"at", "0,-100,0"}, {"player", "2"}, {"way", "floor"}}},
          {"path", {{"at", "50,-100,0"}, {"after", "player"}}},
          {"drop", {{"at", "0,0,1"}}},
          {"edit-event", {{"what", "event:0"}, {"kind", "gib"}, {"volume", "50"}}}});
  const std::vector<std::string> before = timeline();
  folder_.write("m.scenario", testing::scenarioFileOf(workspace_));
  workspace_ = testing::reopened(workspace_);
  EXPECT_EQ(timeline(), before);
  EXPECT_THAT(workspace_.system(SystemId::Senses).value().skipped, IsEmpty());
}

TEST_F(Authoring, AReleasedProjectsPathStaysStraight) {
  workspace_ = testing::workspaceOf(diskFile(folder_.write("m.nodescope", asBytes(R"({
    "format": "nodescope-project", "version": 2, "map": "m.map", "mapName": "m", "repair": false,
    "silenced": [], "nodes": [], "whatIfs": [], "cameras": [],
    "changes": [{"system": "senses", "tool": "path", "arguments": {"at": "0,0,1"}},
                {"system": "senses", "tool": "path", "arguments": {"at": "640,0,1"}}],
    "view": {"layers": {}, "switches": {}, "hull": "", "surfaces": ""}})"))));
  EXPECT_THAT(timeline(), ElementsAre("2.0 s the player runs to point 1"));
  EXPECT_THAT(system()->findings(), IsEmpty());
  EXPECT_THAT(std::string(asText(testing::scenarioFileOf(workspace_))), HasSubstr("\"version\": 1"));
  EXPECT_EQ(inspect("point:1").offers.back().title, "Follow the floor");
}

TEST_F(Authoring, AUseOfWhatTheMapNoLongerHasIsReportedAndKept) {
  folder_.write("m.scenario",
                asBytes(R"({"version": 2, "uses": [{"time": 1, "entity": "env_explosion:gone@9,9,9"}]})"));
  workspace_ = testing::reopened(workspace_);
  EXPECT_THAT(system()->notes(), Contains(HasSubstr("no longer has env_explosion:gone")));
  EXPECT_THAT(inspect("use:0").headline, HasSubstr("is not in the map"));
  EXPECT_EQ(scenario().uses.size(), 1U);
}

TEST_F(Authoring, InACrowdOnlyThoseAtWorkOrInFocusHaveNames) {
  testing::TextMap map = hall().point("info_player_start", {-2000, 0, 36});
  for (int index = 0; index < 20; ++index) map.point("monster_zombie", {100 * index, 0, 1});
  workspace_ = testing::workspaceOf(map.file());
  change({{"drop", {{"at", "-250,0,64"}}}});
  const auto names = [](const Overlay& overlay, const OverlayFilter& filter) {
    return std::ranges::count_if(overlay.labels, [&](const Label& label) {
      return !label.onlyInFocus && filter.shows(label.mark) && label.text.starts_with("zombie");
    });
  };
  EXPECT_EQ(names(system()->overlay(), {}), 2);
  EXPECT_EQ(names(system()->highlight(9).overlay, {}), 2);
  EXPECT_EQ(names(system()->highlight(50).overlay, {}), 0);
  const OverlayFilter playing{.position = 50};
  EXPECT_EQ(names(focusOf(system()->overlay(), std::array{Item{ItemKind::Actor, 19}}, playing), playing), 1);
}

}  // namespace
}  // namespace nodescope::senses
