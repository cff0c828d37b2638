#include <gtest/gtest.h>

#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/workspace/project.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

TEST(ReleasedFormats, AVersion1ProjectOpensWhole) {
  const ScratchFolder folder;
  const Project project = loadProject(folder.write("a.nodescope", asBytes(R"({
    "format": "nodescope-project", "version": 1, "map": "maps/a.bsp", "mapName": "a", "repair": true,
    "silenced": ["no-links"],
    "nodes": [{"was": {"class": "info_node", "at": [1, 2, 3], "twin": 0},
               "now": [["classname", "info_node"], ["origin", "4 5 6"]]}],
    "whatIfs": [{"entity": {"class": "func_door", "at": [7, 8, 9], "twin": 0}, "state": "shut"}],
    "cameras": [{"name": "gate", "eye": [0, 0, 64], "pitch": 10, "yaw": 20, "focus": 100}],
    "view": {"layers": {"walk": false}, "switches": {"level": true}, "hull": "large", "surfaces": "lit"}})")))
                              .value();
  EXPECT_EQ(project.map, folder.path() / "maps" / "a.bsp");
  EXPECT_EQ(project.changes, (Changes{{SystemId::Nodes, moveNode("info_node@1,2,3", {4, 5, 6})},
                                      {SystemId::Nodes, supposeEntity("func_door@7,8,9", WhatIf::Shut)},
                                      {SystemId::Nodes, switchRepair(true)}}));
  EXPECT_EQ(project.silenced.at(0), "no-links");
  EXPECT_EQ(project.cameras.at(0).camera->yaw, 20);
  EXPECT_FALSE(project.view.layers.at("walk"));
  EXPECT_EQ(project.view.hull, "large");
}

TEST(ReleasedFormats, AProjectKeepsTheToolsChangesInOrder) {
  const ScratchFolder folder;
  Project project;
  project.changes = {{SystemId::Sectors, {"hint", {{"from", "1,2,3"}}}}, {SystemId::Sectors, {"turn", {}}}};
  project.view.system = SystemId::Sectors;
  const Project read = loadProject(folder.write("a.nodescope", asBytes(encodeProject(project, {})))).value();
  EXPECT_EQ(read.changes, project.changes);
  EXPECT_EQ(read.view.system, SystemId::Sectors);
}

}  // namespace
}  // namespace nodescope::testing
