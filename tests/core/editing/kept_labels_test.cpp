#include <gmock/gmock.h>

#include <set>

#include "core/model/editing/write_back.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "tests/support/faulty_maps.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

class KeptLabels : public ::testing::Test {
 protected:
  void make(const Change& change) { workspace = workspace.withChange(SystemId::Nodes, change).value(); }
  std::shared_ptr<const NodeGraphSystem> graph() const { return workspace.editedNodeGraph(); }
  const Recording& build() const { return *graph()->graphs()->recording(); }
  Vec3 placeOf(const char* reference) const { return graph()->locate(reference).value().bounds.centre(); }

  Workspace workspace = workspaceOf(sampleMap()).withSettings(SystemId::Nodes, {{"keep-labels", "yes"}});
};

TEST_F(KeptLabels, ANumberKeepsItsNodeUntilRenumbering) {
  const Vec3 place = placeOf("48");
  const std::size_t count = build().nodes.size();
  make(deleteNode("3"));
  make(addNode(newNode({0, 0, 16})));
  EXPECT_EQ(placeOf("48"), place);
  EXPECT_FALSE(graph()->locate("3"));
  EXPECT_EQ(build().labels.back(), static_cast<int>(count));
  ASSERT_TRUE(build().keepsOtherLabels());

  make(renumberNodes());
  EXPECT_FALSE(build().keepsOtherLabels());
  const Vec3 renumbered = placeOf("48");
  make(deleteNode("5"));
  make(addNode(newNode({64, 0, 16})));
  EXPECT_EQ(placeOf("48"), renumbered);
  EXPECT_EQ(std::set(build().labels.begin(), build().labels.end()).size(), build().nodes.size());
}

TEST_F(KeptLabels, AnswersAndFindingsUseThemAndTheFileDoesNot) {
  const auto sayings = [this] {
    const Item node = graph()->locate("50")->item;
    return std::vector{graph()->findings().front().message,
                       graph()->ask("why", {{"from", "48"}, {"to", "50"}})->headline,
                       graph()->ask("route", {{"from", "50"}, {"to", "53"}, {"hull", "human"}})->headline,
                       graph()->inspect(node).headline};
  };
  const std::vector<std::string> before = sayings();
  make(deleteNode("15"));
  ASSERT_NE(build().gameNumber(NodeIndex(graph()->locate("50")->item.index)), 50);
  EXPECT_EQ(sayings(), before);
  EXPECT_EQ(graph()->encode().value(), workspace.withSettings(SystemId::Nodes, {}).editedNodeGraph()->encode().value());
}

TEST_F(KeptLabels, ARenumberingGoesOnceTheMapHasTheEditsBeforeIt) {
  make(deleteNode("3"));
  make(renumberNodes());
  EXPECT_EQ(workspace.withoutHeld(workspace.changes()).size(), 2U);
  const Bytes saved = editedMapFile(sampleMap(), *workspace.level(), graph()->edits().nodes).value();
  EXPECT_TRUE(workspaceOf(binaryFile("saved.map", saved)).withoutHeld(workspace.changes()).empty());
}

TEST_F(KeptLabels, RepairsNotesUseThem) {
  workspace = workspaceOf(corridorWithANodeInLine().file()).withSettings(SystemId::Nodes, {{"keep-labels", "yes"}});
  // The west node comes back with a label that no node of three has in the game.
  make(deleteNode("ent:3"));
  make(addNode(newNode({-400, 0, 16})));
  make(switchRepair(true));
  EXPECT_THAT(build().repairNotes, ::testing::Contains(::testing::HasSubstr("3 → 0")));
}

TEST_F(KeptLabels, AGhostMarksEachOldPlace) {
  const std::vector old{placeOf("3"), placeOf("4")};
  make(moveNode("3", old[0] + Vec3{32, 0, 0}));
  make(deleteNode("4"));
  const Overlay& overlay = graph()->overlay();
  std::vector<Vec3> ghosts;
  for (const Marker& marker : overlay.markers) {
    if (marker.mark.layer == overlay.layerWithId("ghosts")) ghosts.push_back(marker.position);
  }
  EXPECT_THAT(ghosts, ::testing::UnorderedElementsAreArray(old));
}

}  // namespace
}  // namespace nodescope::testing
