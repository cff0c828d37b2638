#include <gmock/gmock.h>

#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/workspace/project.h"
#include "core/workspace/workspace.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

TextMap hall() {
  return TextMap().room({{-256, -256, 0}, {256, 256, 128}});
}

TEST(LiveGraph, SupposesADoorOpenShutOrOff) {
  const Workspace live = workspaceOf(hall()
                                         .brushEntity("func_door", {{-8, -256, 0}, {8, 256, 128}}, {{"angle", "-1"}})
                                         .node({-100, 0, 16})
                                         .node({100, 0, 16})
                                         .file());
  const auto crossesDoor = [](const Workspace& state) {
    return state.editedNodeGraph()->graphs()->recording()->graph.links.at(0).hasEntity;
  };
  const auto with = [](const Workspace& state, WhatIf whatIf) {
    return state.withChange(SystemId::Nodes, supposeEntity("ent:1", whatIf)).value();
  };
  EXPECT_TRUE(crossesDoor(live));
  EXPECT_FALSE(crossesDoor(with(live, WhatIf::Open)));
  EXPECT_FALSE(crossesDoor(with(live, WhatIf::Off)));
  EXPECT_TRUE(crossesDoor(with(with(live, WhatIf::Open), WhatIf::Shut)));
}

TEST(LiveGraph, ADraggedNodeClimbsAStep) {
  const auto site = hall().box({{0, -256, 0}, {256, 256, 40}}).node({-100, 0, 16}).site();
  EXPECT_EQ(slideNode(*site, placeEditedNodes(*site, {}).at(0), {100, 0}), Vec3(100, 0, 56));
}

TEST(Keys, FindEditsAgainWhenEntityNumbersShift) {
  Workspace before = workspaceOf(hall().node({-100, 0, 16}).node({100, 0, 16}).node({0, 100, 16}).file());
  for (const Change& change : {moveNode("ent:1", {-120, 0, 16}), deleteNode("ent:2"), moveNode("ent:3", {0, 120, 16}),
                               addNode(newNode({50, 50, 16}))})
    before = before.withChange(SystemId::Nodes, change).value();
  // The mapper has added a light, deleted the third node, and taken over the added one.
  const Workspace after =
      workspaceOf(hall().point("light", {0, 0, 64}).node({-100, 0, 16}).node({100, 0, 16}).node({50, 50, 16}).file());
  EXPECT_EQ(after.alreadyHeld(before.changes()), (std::vector{false, false, false, true}));
  const OpenSystem open = after.withChanges(after.withoutHeld(before.changes())).system(SystemId::Nodes).value();
  std::vector<Vec3> origins;
  for (const PlacedNode& node : open.nodeGraph->graphs()->recording()->nodes) origins.push_back(node.authored);
  EXPECT_THAT(origins, ::testing::UnorderedElementsAre(Vec3(-120, 0, 16), Vec3(50, 50, 16)));
  ASSERT_EQ(open.skipped.size(), 1U);
  EXPECT_EQ(open.skipped[0].change, before.changes()[2].change);
}

TEST(Projects, KeepTheirBytesAndFindTheMapAfterAMove) {
  const ScratchFolder folder;
  Project project{folder.path() / "old" / "maps" / "a.bsp", "a"};
  Entity node = newNode({1, 2.5F, 3});
  node.set("targetname", "caf\xE9 \xC3\xA9");
  for (const Change& change : {addNode(node), deleteNode("info_node@7,8,9#1/2"),
                               supposeEntity("func_door@1,1,1", WhatIf::Shut), switchRepair(true)})
    project.changes.push_back({SystemId::Nodes, change});
  project.cameras = {{"gate", Camera()}, {"plan"}};
  const std::string text = encodeProject(project, folder.path() / "old");
  const Project read = loadProject(folder.write("new/a.nodescope", asBytes(text))).value();
  EXPECT_EQ(read.map, folder.path() / "new" / "maps" / "a.bsp");
  EXPECT_EQ(nodeAfter(halfLifeNodeRules(), {}, read.changes.at(0).change).name(), node.name());
  EXPECT_EQ(encodeProject(read, folder.path() / "new"), text);
}

TEST(Projects, SayWhatIsWrongWithAFile) {
  const ScratchFolder folder;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{", "not valid JSON"},
      {"[]", "not a Nodescope project"},
      {R"({"format":"nodescope-project","version":4})", "another version"},
      {R"({"format":"nodescope-project","version":1})", "damaged"},
      {R"({"format":"nodescope-project","version":"1"})", "must be a number"},
      {R"({"format":"nodescope-project","version":1,"mapName":"","repair":false,"nodes":[{"was":1}]})", "nodes[0]"},
      {R"({"format":"nodescope-project","version":1,"mapName":"","repair":false,"nodes":[{"now":[["classname","light"]]}]})",
       "not a node"},
  };
  for (const auto& [text, cause] : cases) {
    const Result<Project> project = loadProject(folder.write("bad.nodescope", asBytes(text)));
    ASSERT_FALSE(project) << text;
    EXPECT_THAT(project.error().message(), ::testing::AllOf(HasSubstr("bad.nodescope"), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace nodescope::testing
