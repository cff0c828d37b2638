#include <gtest/gtest.h>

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
  EXPECT_TRUE(project.edits.repair);
  EXPECT_EQ(project.edits.nodes.at(0).now->origin(), Vec3(4, 5, 6));
  EXPECT_EQ(project.edits.whatIfs.at(0).second, WhatIf::Shut);
  EXPECT_EQ(project.silenced.at(0), "no-links");
  EXPECT_EQ(project.cameras.at(0).camera->yaw, 20);
  EXPECT_FALSE(project.view.layers.at("walk"));
  EXPECT_EQ(project.view.hull, "large");
  EXPECT_TRUE(project.changes.empty());
}

TEST(ReleasedFormats, AProjectKeepsTheToolsChangesInOrder) {
  const ScratchFolder folder;
  Project project;
  project.changes["sectors"] = {{"hint", {{"from", "1,2,3"}}}, {"turn", {}}};
  project.view.system = "sectors";
  const Project read = loadProject(folder.write("a.nodescope", asBytes(encodeProject(project, {})))).value();
  EXPECT_EQ(read.changes, project.changes);
  EXPECT_EQ(read.view.system, "sectors");
}

}  // namespace
}  // namespace nodescope::testing
