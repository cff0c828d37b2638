#include <gmock/gmock.h>

#include <QAction>
#include <QSignalSpy>

#include "core/exchange/mesh_import.h"
#include "tests/support/graph_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/editing/projects.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class MeshLevel : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    const std::string_view floor = "v 0 0 0\nv 0 0 20\nv 20 0 20\nv 20 0 0\nf 1 2 3 4\n";
    scratch.write("floor.obj", Bytes(floor.begin(), floor.end()));
    document->opener().open(scratchPath("floor.obj"));
    finishWork();
  }
  void change(const Change& wanted) {
    document->workbench().change(wanted, "change");
    finishWork();
  }
  bool boards() const {
    return system().ask("route", {{"from", "50,-50,0"}, {"to", "vehicle 0"}}).value().tone != Tone::Bad;
  }
};

TEST_F(MeshLevel, OpensAsSectorsAndKeepsVehiclesAndHintsInTheProject) {
  ASSERT_THAT(system().summary(), HasSubstr("Sectors: 1 from 2 surfaces"));
  change({"vehicle", {{"at", "400,-400,0"}}});
  change({"hint", {{"from", "100,-100,0"}, {"to", "200,-100,0"}}});
  change({"flip", {{"object", "vehicle 0"}}});
  EXPECT_FALSE(boards());
  child<QAction>("undo").trigger();
  finishWork();
  EXPECT_TRUE(boards());

  ASSERT_TRUE(required<Projects>(*window).saveTo(scratchPath("floor.nodescope")));
  start();
  QSignalSpy opened(document.get(), &Document::opened);
  document->opener().open(scratchPath("floor.nodescope"));
  ASSERT_TRUE(opened.wait(20000));
  finishWork();
  EXPECT_TRUE(boards());
  EXPECT_TRUE(system().locate("hint:1"));
}

TEST_F(MeshLevel, TheObstacleCourseOpensOnItsSectors) {
  document->opener().open("sample:course.map");
  finishWork();
  EXPECT_EQ(document->shown()->choice.system, SystemId::Sectors);
}

TEST_F(MeshLevel, AsSceneryItAddsOneSectorsTab) {
  const Level mesh = importMesh(scratch.path() / "floor.obj", {}).value();
  scratch.write("alone.nod", graphFileOf(hall().node({-100, 0, 16}).node({100, 0, 16})));
  const Workspace workspace = workspaceOf(diskFile(scratch.path() / "alone.nod")).withScenery(mesh).withScenery(mesh);
  ASSERT_THAT(workspace.systems(), ::testing::ElementsAre(SystemId::Nodes, SystemId::Sectors));
  EXPECT_EQ(workspace.system(SystemId::Sectors).value().system->summary(), system().summary());
}

}  // namespace
}  // namespace nodescope::testing
