// Editing a bot mesh with the mouse, and saving it.
#include <gmock/gmock.h>

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QTest>

#include "core/model/editing/mesh_editor.h"
#include "core/workspace/samples.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"
#include "ui/editing/projects.h"
#include "ui/widgets/step_player.h"
#include "ui/window/system_menu.h"

namespace nodescope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A room whose stored mesh is one area, from -400 -200 to 400 200, in edit mode and seen from above.
class MeshEditing : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    const TextMap map = TextMap().room({{-410, -210, 0}, {410, 210, 200}}).point("info_player_start", {-350, 0, 36});
    scratch.write("a.map", asBytes(map.text()));
    original = workspaceOf(map.file()).system(SystemId::NavMesh).value().system->encode().value();
    scratch.write("a.nav", original);
    open("a.map");
    document->view().setMode(ViewMode::Plan);
    trigger("editMode");
    viewport().frame({{-450, -250, 0}, {450, 250, 0}});
  }

  QPoint pixelOf(Vec2 point) const { return viewport().toScreen({point, 2}).value().toPoint(); }
  void click(Vec2 point, Qt::KeyboardModifiers keys = {}) {
    QTest::mouseClick(&viewport(), Qt::LeftButton, keys, pixelOf(point));
    finishWork();
  }
  void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {}) {
    const QPoint end = pixelOf(to);
    QTest::mousePress(&viewport(), Qt::LeftButton, keys, pixelOf(from));
    QMouseEvent move(QEvent::MouseMove, end, viewport().mapToGlobal(end), Qt::NoButton, Qt::LeftButton, keys);
    QCoreApplication::sendEvent(&viewport(), &move);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, keys, end);
    finishWork();
  }
  void splitAtZero() {
    trigger("splitTool");
    click({4, 190});
    trigger("selectTool");
  }
  MeshEditor::AreaFacts areaAt(Vec2 point) const {
    return system().meshEditor()->factsOfArea(viewport().pickAt(pixelOf(point)).item);
  }

  Bytes original;
};

TEST_F(MeshEditing, AreasAreSplitPartedJoinedAndMergedAndUndoRestoresTheFile) {
  splitAtZero();
  EXPECT_THAT(system().summary(), HasSubstr("2 areas, 2 connections"));
  EXPECT_EQ(areaAt({100, 0}).corners[0].x, 0);
  click({100, 0});
  click({-100, 0}, Qt::ShiftModifier);
  trigger("disconnectAreas");
  EXPECT_THAT(system().summary(), HasSubstr("0 connections"));
  trigger("connectOneWay");
  EXPECT_EQ(system().ask("route", {{"from", "100,0,0"}, {"to", "-100,0,0"}}).value().tone, Tone::Good);
  EXPECT_EQ(system().ask("route", {{"from", "-100,0,0"}, {"to", "100,0,0"}}).value().tone, Tone::Bad);
  trigger("mergeAreas");
  EXPECT_THAT(system().summary(), HasSubstr("1 area,"));
  EXPECT_THAT(child<QListWidget>("editList").item(3)->text().toStdString(), HasSubstr("Merged 2 areas"));

  while (workbench().history().canUndo()) trigger("undo");
  EXPECT_EQ(system().encode().value(), original);
}

TEST_F(MeshEditing, HandlesReshapeAndTheGapIsSplicedOrDrawnOver) {
  splitAtZero();
  click({100, 0});
  drag({0, 0}, {103, 40});
  drag({400, 200}, {352, 148});
  EXPECT_EQ(Vec2(areaAt({200, 0}).corners[0]), Vec2(100, -200));
  EXPECT_EQ(Vec2(areaAt({200, 0}).corners[2]), Vec2(350, 150));
  drag({350, 150}, {350, 180}, Qt::ShiftModifier);
  EXPECT_NEAR(areaAt({200, 0}).corners[2].z, 30, 3);

  click({-100, 0}, Qt::ShiftModifier);
  trigger("spliceAreas");
  EXPECT_EQ(Vec2(areaAt({50, 0}).corners[2]), Vec2(100, 150));
  click({50, 0});
  trigger("deleteSelection");
  trigger("drawTool");
  drag({3, -52}, {98, 47});
  EXPECT_THAT(system().summary(), HasSubstr("3 areas, 6 connections"));
}

TEST_F(MeshEditing, ABoxSelectsAreasForAnAttributeAndNamesArePainted) {
  splitAtZero();
  drag({-300, -100}, {300, 100});
  auto& attributes = child<QMenu>("areaAttributes");
  emit attributes.aboutToShow();
  attributes.actions().constFirst()->trigger();
  finishWork();
  for (const float x : {-100.0F, 100.0F}) EXPECT_THAT(areaAt({x, 0}).attributes, ElementsAre("crouch"));

  trigger("paintTool");
  child<QComboBox>("placeName").setEditText("Hall");
  drag({-100, 0}, {100, 0});
  child<QComboBox>("placeName").setEditText("East");
  click({100, 0});
  EXPECT_EQ(areaAt({-100, 0}).place + areaAt({100, 0}).place, "HallEast");
  click({-100, 0}, Qt::ControlModifier);
  EXPECT_EQ(child<QComboBox>("placeName").currentText(), "Hall");
}

TEST_F(MeshEditing, EditsSurviveInAProjectAndAreDroppedOnceTheMeshHoldsThem) {
  splitAtZero();
  ASSERT_TRUE(window->findChild<Projects*>()->saveTo(scratchPath("a.nodescope")));
  start();
  open("a.nodescope");
  ASSERT_THAT(system().summary(), HasSubstr("Stored mesh, edited: 2 areas"));

  child<SystemMenu>("systemMenu").saveTo(SystemId::NavMesh, scratchPath("a.nav"));
  ASSERT_TRUE(eventually([this] { return changes().empty(); }));
  finishWork();
  EXPECT_THAT(system().summary(), HasSubstr("Stored mesh: 2 areas"));
  EXPECT_EQ(contents("a.nav.bak"), original);

  // Under another name, so that the first project keeps its edits and closing asks nothing.
  ASSERT_TRUE(window->findChild<Projects*>()->saveTo(scratchPath("later.nodescope")));
  start();
  open("a.nodescope");
  EXPECT_THAT(system().summary(), HasSubstr("Stored mesh: 2 areas"));
  EXPECT_THAT(changes(), ::testing::IsEmpty());
}

TEST_F(MeshEditing, TheListSaysWhichEditsTheShownMeshLacks) {
  const auto row = [this](int index) { return child<QListWidget>("editList").item(index)->text().toStdString(); };
  splitAtZero();
  click({100, 0});
  trigger("deleteSelection");
  trigger("graph-rebuilt");
  EXPECT_THAT(row(0), StartsWith("In the stored mesh: Split"));
  trigger("graph-stored");
  EXPECT_THAT(row(0), StartsWith("Split"));
  workbench().setChanges({changes().back()}, "revert");
  finishWork();
  EXPECT_THAT(row(0), StartsWith("Not applied, as "));

  ASSERT_TRUE(window->findChild<Projects*>()->saveTo(scratchPath("a.nodescope")));
  start();
  open("a.nodescope");
  EXPECT_THAT(row(0), StartsWith("Not applied, as "));
}

TEST_F(MeshEditing, AReplayShowsWhereTheBotSticksAtTheGamesSpeed) {
  document->opener().open(toQt(pathToUtf8(sourceFolder() / "tests/data/cases/bots/clip-fence-in-area/fence.map")));
  finishWork();
  emit document->followUpChosen(
      system().ask("bots", {{"count", "1"}}).value().tables.at(0).rows.at(0).followUp.value());
  ASSERT_TRUE(eventually([this] { return document->drawings().walk() != nullptr; }));
  const StepPlayer& player = *document->drawings().walk();
  EXPECT_TRUE(player.playing());
  EXPECT_EQ(kWalkSpeeds.at(player.speed()), 1);
  EXPECT_TRUE(player.gameClock()->trouble);
}

TEST_F(MeshEditing, TheAnalysisFollowsOnceAnEditIsOnShow) {
  std::vector<bool> lacksAnalysis;
  QObject::connect(document.get(), &Document::systemChanged, document.get(),
                   [&] { lacksAnalysis.push_back(system().isIncomplete()); });
  splitAtZero();
  EXPECT_THAT(lacksAnalysis, ElementsAre(true, false));
}

}  // namespace
}  // namespace nodescope::testing
