#include "core/systems/nodegraph/editing/live_graph.h"

#include <gmock/gmock.h>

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

LiveGraph liveGraphOf(const TextMap& map) {
  return LiveGraph(std::dynamic_pointer_cast<const NodeGraphSystem>(openWorkspace(map.file()).value().first()));
}

TEST(LiveGraph, SupposesADoorOpenShutOrOff) {
  const LiveGraph live = liveGraphOf(hall()
                                         .brushEntity("func_door", {{-8, -256, 0}, {8, 256, 128}}, {{"angle", "-1"}})
                                         .node({-100, 0, 16})
                                         .node({100, 0, 16}));
  const auto crossesDoor = [](const LiveGraph& state) {
    return state.graphs().recording()->graph.links.at(0).hasEntity;
  };
  const auto with = [](WhatIf whatIf) { return Edits{.whatIfs = {{EntityId(1), whatIf}}}; };
  EXPECT_TRUE(crossesDoor(live));
  EXPECT_FALSE(crossesDoor(live.with(with(WhatIf::Open))));
  EXPECT_FALSE(crossesDoor(live.with(with(WhatIf::Off))));
  EXPECT_TRUE(crossesDoor(live.with(with(WhatIf::Open)).with(with(WhatIf::Shut))));
}

TEST(LiveGraph, ADraggedNodeClimbsAStep) {
  const auto site = hall().box({{0, -256, 0}, {256, 256, 40}}).node({-100, 0, 16}).site();
  EXPECT_EQ(slideNode(*site, placeEditedNodes(*site, {}).at(0), {100, 0}), Vec3(100, 0, 56));
}

TEST(Anchors, FindEditsAgainWhenEntityNumbersShift) {
  const auto before = hall().node({-100, 0, 16}).node({100, 0, 16}).node({0, 100, 16}).site();
  const Edits edits{{{EntityId(1), newNode({-120, 0, 16})},
                     {EntityId(2), std::nullopt},
                     {EntityId(3), newNode({0, 120, 16})},
                     {EntityId(4), newNode({50, 50, 16})}}};
  // The mapper has added a light, deleted the third node, and taken over the added one.
  const auto after = hall().point("light", {0, 0, 64}).node({-100, 0, 16}).node({100, 0, 16}).node({50, 50, 16}).site();
  const AttachedEdits attached = attachEdits(*after->level, anchorEdits(*before->level, edits));
  std::vector<Vec3> origins;
  for (const PlacedNode& node : placeEditedNodes(*after, attached.edits.nodes)) origins.push_back(node.authored);
  EXPECT_EQ(origins, (std::vector<Vec3>{{-120, 0, 16}, {50, 50, 16}, {0, 120, 16}}));
  EXPECT_EQ(attached.adopted, 1U);
  EXPECT_EQ(attached.orphaned, 1U);
}

TEST(Projects, KeepTheirBytesAndFindTheMapAfterAMove) {
  const ScratchFolder folder;
  Project project{folder.path() / "old" / "maps" / "a.bsp", "a"};
  Entity node = newNode({1, 2.5F, 3});
  node.set("targetname", "caf\xE9 \xC3\xA9");
  project.edits = {{{Anchor{"info_node", {4, 5, 6}}, node}, {Anchor{"info_node", {7, 8, 9}, 1}, std::nullopt}},
                   {{Anchor{"func_door", {1, 1, 1}}, WhatIf::Shut}},
                   true};
  project.cameras = {{"gate", Camera()}, {"plan"}};
  const std::string text = encodeProject(project, folder.path() / "old");
  const Project read = loadProject(folder.write("new/a.nodescope", asBytes(text))).value();
  EXPECT_EQ(read.map, folder.path() / "new" / "maps" / "a.bsp");
  EXPECT_EQ(read.edits.nodes.at(0).now->name(), node.name());
  EXPECT_EQ(encodeProject(read, folder.path() / "new"), text);
}

TEST(Projects, SayWhatIsWrongWithAFile) {
  const ScratchFolder folder;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{", "not valid JSON"},
      {"[]", "not a Nodescope project"},
      {R"({"format":"nodescope-project","version":3})", "another version"},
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
