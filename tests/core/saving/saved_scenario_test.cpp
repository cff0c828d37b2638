// Changes in Sounds and scents, after the scenario or the map has been saved.
#include <gmock/gmock.h>

#include "tests/support/saved_work.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class SavedScenario : public ::testing::Test {
 protected:
  Workspace with(const std::vector<Change>& changes) const {
    return changed(workspaceOf(map), SystemId::Senses, changes);
  }
  void save(const Workspace& workspace) const { folder.write("m.scenario", scenarioFileOf(workspace)); }
  void replaceMap() const { folder.copy(testData("cases/saving/shift/after.map"), "m.map"); }
  static std::vector<Vec3> eventsOf(const Workspace& workspace) {
    std::vector<Vec3> places;
    for (const senses::Source& event : scenarioOf(workspace).events) places.push_back(event.at);
    return places;
  }
  static std::vector<SkippedChange> skippedIn(const Workspace& workspace) {
    return workspace.system(SystemId::Senses).value().skipped;
  }

  ScratchFolder folder;
  FileRef map = diskFile(folder.copy(testData("cases/saving/shift/before.map"), "m.map"));
  const Change drop{"drop", {{"kind", "gunshot"}, {"at", "10,20,1"}}};
  const Change moveEvent{"move", {{"what", "event:0"}, {"to", "50,60,1"}}};
  const Change removeEvent{"remove", {{"what", "event:0"}}};
  const Change moveGuard{"move", {{"what", "monster:0"}, {"to", "163,-162,0"}}};
};

TEST_F(SavedScenario, AnOldProjectDoesNotDoubleItsGunshot) {
  const OpenedFile opened = openWorkspace(testData("cases/saving/doubled/s.nodescope")).value();
  EXPECT_THAT(eventsOf(opened.workspace), ElementsAre(Vec3(-65, -14, 1)));
  EXPECT_THAT(opened.news, ElementsAre(HasSubstr("1 change")));
  EXPECT_EQ(nodeOriginsOf(opened.workspace).size(), 5U);
}

TEST_F(SavedScenario, ADroppedAndMovedEventIsThereOnceWheneverItWasSaved) {
  const Workspace dropped = with({drop});
  const Workspace moved = with({drop, moveEvent});
  EXPECT_THAT(eventsOf(reopened(moved)), ElementsAre(Vec3(50, 60, 1)));
  for (const Workspace& saved : {dropped, moved}) {
    save(saved);
    EXPECT_THAT(eventsOf(reopened(moved)), ElementsAre(Vec3(50, 60, 1)));
    EXPECT_THAT(skippedIn(reopened(moved)), IsEmpty());
  }
}

TEST_F(SavedScenario, AnOldProjectsDroppedAndMovedEventIsThereOnceWheneverItWasSaved) {
  const FileRef project = diskFile(folder.write("m.nodescope", asBytes(R"({
    "format": "nodescope-project", "version": 2, "map": "m.map", "mapName": "m", "repair": false,
    "silenced": [], "nodes": [], "whatIfs": [], "cameras": [],
    "changes": [{"system": "senses", "tool": "drop", "arguments": {"kind": "gunshot", "at": "10,20,1"}},
                {"system": "senses", "tool": "move", "arguments": {"what": "event:0", "to": "50 60 1"}}],
    "view": {"layers": {}, "switches": {}, "hull": "", "surfaces": ""}})")));
  EXPECT_THAT(eventsOf(workspaceOf(project)), ElementsAre(Vec3(50, 60, 1)));
  for (const std::string place : {"[10, 20, 1]", "[50, 60, 1]"}) {
    folder.write("m.scenario",
                 asBytes(R"({"version": 1, "events": [{"time": 1, "kind": "gunshot", "at": )" + place + "}]}"));
    EXPECT_THAT(eventsOf(workspaceOf(project)), ElementsAre(Vec3(50, 60, 1))) << place;
  }
}

TEST_F(SavedScenario, ASecondEqualEventIsNotTakenForTheSavedOne) {
  for (const char* place : {"10,20,1", "10.5,20,1"}) {
    const Workspace both = with({drop, {"drop", {{"kind", "gunshot"}, {"at", place}}}});
    save(both.withChanges({both.changes().front()}));
    EXPECT_EQ(eventsOf(reopened(both)).size(), 2U) << place;
    save(both);
    EXPECT_EQ(eventsOf(reopened(both)).size(), 2U) << place;
    std::filesystem::remove(folder.path() / "m.scenario");
  }
}

TEST_F(SavedScenario, AnEventThatIsRemovedAndDroppedAgainStays) {
  const Workspace again = with({drop, removeEvent, drop});
  save(again);
  EXPECT_THAT(eventsOf(reopened(again)), ElementsAre(Vec3(10, 20, 1)));
  EXPECT_THAT(eventsOf(reopened(with({removeEvent, drop}))), ElementsAre(Vec3(10, 20, 1)));
}

TEST_F(SavedScenario, AnEventThatWasMovedAndRemovedLeavesNothingToReport) {
  save(with({drop}));
  const Workspace removed = with({moveEvent, removeEvent});
  save(removed);
  EXPECT_THAT(eventsOf(reopened(removed)), IsEmpty());
  EXPECT_THAT(skippedIn(reopened(removed)), IsEmpty());
}

TEST_F(SavedScenario, TheGuardStaysMovedWhenTheMapsMonstersChangePlaces) {
  const Workspace moved = with({moveGuard});
  ASSERT_EQ(placeOfMonster(moved, "guard"), Vec2(163, -162));
  replaceMap();
  EXPECT_EQ(placeOfMonster(reopened(moved), "guard"), Vec2(163, -162));
  EXPECT_EQ(placeOfMonster(reopened(moved), "doc"), Vec2(-100, -100));
}

TEST_F(SavedScenario, TheFileItselfFindsTheGuardAgain) {
  save(with({moveGuard}));
  replaceMap();
  EXPECT_EQ(placeOfMonster(workspaceOf(map), "guard"), Vec2(163, -162));
  EXPECT_EQ(placeOfMonster(workspaceOf(map), "doc"), Vec2(-100, -100));
}

TEST_F(SavedScenario, AnOldProjectWarnsThatItsNumbersAreOlderThanTheMap) {
  const auto project = folder.copy(testData("cases/saving/shift/m.nodescope"), "m.nodescope");
  std::filesystem::last_write_time(project, std::filesystem::last_write_time(project) - std::chrono::hours(1));
  EXPECT_THAT(openWorkspace(diskFile(project)).value().news, ElementsAre(HasSubstr("names items by number")));
}

TEST_F(SavedScenario, AChangeToAMonsterThatIsGoneIsReportedAndKept) {
  const Workspace moved = with({moveGuard});
  const TextMap other = TextMap()
                            .room({{-256, -256, 0}, {256, 256, 128}})
                            .point("monster_barney", {100, 100, 1}, {{"targetname", "other"}});
  folder.write("m.map", asBytes(other.text()));
  const Workspace after = reopened(moved);
  EXPECT_EQ(after.changes(), moved.changes());
  EXPECT_EQ(placeOfMonster(after, "other"), Vec2(100, 100));
  EXPECT_THAT(after.system(SystemId::Senses).value().notes,
              Contains(HasSubstr("there is no monster_barney \"guard\"")));
}

}  // namespace
}  // namespace nodescope::testing
