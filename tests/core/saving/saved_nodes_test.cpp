// Node edits, after the map has been saved by an editor or by us.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "core/systems/nodegraph/editing/edit_tools.h"
#include "tests/support/saved_work.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class SavedNodes : public ::testing::Test {
 protected:
  static constexpr Vec3 kWest{-100, 0, 16};
  static constexpr Vec3 kEast{100, 0, 16};
  static constexpr Vec3 kNorth{0, 100, 16};

  static TextMap room() { return TextMap().room({{-256, -256, 0}, {256, 256, 128}}); }
  FileRef write(const TextMap& map) const { return diskFile(folder.write("a.map", asBytes(map.text()))); }
  Workspace edit(const TextMap& map, const std::vector<Change>& changes) const {
    return changed(workspaceOf(write(map)), SystemId::Nodes, changes);
  }
  /// The project gives the same nodes before and after its edits are written into the map, and then has none left.
  void expectMadeOnce(const Workspace& edited, const std::vector<Vec3>& origins) const {
    EXPECT_EQ(nodeOriginsOf(edited), origins);
    EXPECT_EQ(reopened(edited).changes(), edited.changes());
    folder.write("a.map", editedMapOf(edited));
    EXPECT_EQ(nodeOriginsOf(reopened(edited)), origins);
    EXPECT_THAT(reopened(edited).changes(), IsEmpty());
  }
  static void expectReportedAndKept(const Workspace& edited, const std::vector<Vec3>& origins) {
    const Workspace after = reopened(edited);
    EXPECT_EQ(after.changes(), edited.changes());
    EXPECT_EQ(nodeOriginsOf(after), origins);
    EXPECT_THAT(after.system(SystemId::Nodes).value().notes, ElementsAre(HasSubstr("is not applied")));
  }

  ScratchFolder folder;
};

TEST_F(SavedNodes, AMoveChangesOnlyTheOriginOfANodeThatAnEditorHasChangedSince) {
  const Workspace before = workspaceOf(diskFile(folder.copy(testData("cases/saving/small.map"), "s.map")));
  const Workspace moved = changed(before, SystemId::Nodes, {moveNode("nrp:1", {-184, 184, 8})});
  folder.copy(testData("cases/saving/s-after-editor.map"), "s.map");
  std::string wanted = folder.text("s.map");
  ASSERT_THAT(wanted, HasSubstr("window_spot"));
  wanted.replace(wanted.find("-128 128 8"), 10, "-184 184 8");
  EXPECT_EQ(asText(editedMapOf(reopened(moved))), wanted);
}

TEST_F(SavedNodes, AMoveOfANodeThatIsGoneIsReportedAndKept) {
  const Workspace moved = edit(room().node(kWest).node(kEast), {moveNode("ent:1", kNorth)});
  write(room().node(kEast));
  expectReportedAndKept(moved, {kEast});
}

TEST_F(SavedNodes, ANamedNodeIsFoundAfterAnEditorHasMovedIt) {
  const TextMap::Keys name{{"targetname", "post"}};
  const Workspace moved = edit(room().point("info_node", kWest, name), {moveNode("ent:1", kNorth)});
  write(room().node(kWest).point("info_node", kEast, name));
  EXPECT_THAT(nodeOriginsOf(reopened(moved)), ElementsAre(kWest, kNorth));
}

TEST_F(SavedNodes, TheSecondOfTwinsIsMovedOnce) {
  expectMadeOnce(edit(room().node(kWest).node(kWest), {moveNode("ent:2", kEast)}), {kWest, kEast});
}

TEST_F(SavedNodes, TheFirstOfTwinsIsDeletedOnce) {
  expectMadeOnce(edit(room().node(kWest).node(kWest), {deleteNode("ent:1")}), {kWest});
}

TEST_F(SavedNodes, AChangeToATwinIsReportedAndKeptOnceThereAreThree) {
  for (const Change& change : {moveNode("ent:2", kEast), deleteNode("ent:2")}) {
    const Workspace edited = edit(room().node(kWest).node(kWest), {change});
    write(room().node(kWest).node(kWest).node(kWest));
    expectReportedAndKept(edited, {kWest, kWest, kWest});
  }
}

TEST_F(SavedNodes, ANodeTakesThePlaceOfOneThatMovedOnOnce) {
  expectMadeOnce(edit(room().node(kWest).node(kEast), {moveNode("ent:2", kNorth), moveNode("ent:1", kEast)}),
                 {kEast, kNorth});
}

TEST_F(SavedNodes, ANodeTakesThePlaceOfADeletedOneOnce) {
  expectMadeOnce(edit(room().node(kWest).node(kEast), {deleteNode("ent:2"), moveNode("ent:1", kEast)}), {kEast});
}

TEST_F(SavedNodes, ANodeJoinsAnotherOnce) {
  expectMadeOnce(edit(room().node(kWest).node(kEast), {moveNode("ent:1", kEast)}), {kEast, kEast});
}

TEST_F(SavedNodes, ANodeIsAddedInThePlaceOfOneThatMovedOnOnce) {
  expectMadeOnce(edit(room().node(kWest), {moveNode("ent:1", kEast), addNode(newNode(kWest))}), {kEast, kWest});
}

TEST_F(SavedNodes, NamedNodesSwapPlacesOnce) {
  const TextMap map =
      room().point("info_node", kWest, {{"targetname", "a"}}).point("info_node", kEast, {{"targetname", "b"}});
  expectMadeOnce(edit(map, {moveNode("ent:1", kEast), moveNode("ent:2", kWest)}), {kEast, kWest});
}

TEST_F(SavedNodes, ALandAndAnAirNodeSwapPlacesOnce) {
  expectMadeOnce(edit(room().node(kWest).airNode(kEast), {moveNode("ent:1", kEast), moveNode("ent:2", kWest)}),
                 {kEast, kWest});
}

TEST_F(SavedNodes, ANodeThatIsAddedDeletedAndAddedAgainIsAddedOnce) {
  expectMadeOnce(edit(room().node(kWest), {addNode(newNode(kEast)), deleteNode("ent:2"), addNode(newNode(kEast))}),
                 {kWest, kEast});
}

TEST_F(SavedNodes, ANodeThatIsGivenByItsNameIsDeletedOnce) {
  expectMadeOnce(edit(room().point("info_node", kWest, {{"targetname", "post"}}).node(kEast), {deleteNode("post")}),
                 {kEast});
}

TEST_F(SavedNodes, AnyEditsAmongAFewPlacesGiveTheSameNodesBeforeAndAfterTheyAreWritten) {
  const std::vector<Vec3> places{kWest, kEast, kNorth, {0, -100, 16}, {0, 0, 16}};
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    Workspace edited = edit(room().node(kWest).node(kEast).point("info_node", kNorth, {{"targetname", "post"}}), {});
    std::string story;
    for (int step = 0; step <= round % 6; ++step) {
      const std::vector<Vec3> taken = nodeOriginsOf(edited);
      const Vec3 place = places[random() % places.size()];
      const std::string node = fmt::format("nrp:{}", random() % taken.size());
      const bool isFree = std::ranges::count(taken, place) == 0;
      if (!isFree && taken.size() < 3) continue;
      const Change change = !isFree             ? deleteNode(node)
                            : random() % 3 == 0 ? addNode(newNode(place))
                                                : moveNode(node, place);
      edited = changed(edited, SystemId::Nodes, {change});
      story += edited.changes().back().change.describe() + "; ";
    }
    const auto sameNodes = ::testing::UnorderedElementsAreArray(nodeOriginsOf(edited));
    EXPECT_THAT(nodeOriginsOf(reopened(edited)), sameNodes) << "before: " << story;
    folder.write("a.map", editedMapOf(edited));
    EXPECT_THAT(nodeOriginsOf(reopened(edited)), sameNodes) << "after: " << story;
  }
}

TEST_F(SavedNodes, AWhatIfFindsItsDoorAfterModelNumbersShift) {
  const Bounds doorway{{-8, -256, 0}, {8, 256, 128}};
  const Workspace off = edit(room().brushEntity("func_door", doorway), {supposeEntity("ent:1", WhatIf::Off)});
  write(room().brushEntity("func_door", {{200, 0, 0}, {208, 64, 128}}).brushEntity("func_door", doorway));
  EXPECT_EQ(reopened(off).editedNodeGraph()->edits().whatIfs, (WhatIfs{{EntityId(2), WhatIf::Off}}));
}

}  // namespace
}  // namespace nodescope::testing
