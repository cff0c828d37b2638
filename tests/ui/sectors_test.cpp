#include <gmock/gmock.h>

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

#include "core/exchange/mesh_import.h"
#include "tests/support/graph_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/editing/projects.h"
#include "ui/window/system_menu.h"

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

class SectorsTab : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    document->opener().open("sample:course.map");
    finishWork();
    trigger("viewPlan");
  }
  void chooseTool(const char* title) const {
    raise("tools");
    child<QComboBox>("tool").setCurrentText(title);
  }
};

TEST_F(SectorsTab, ClicksPlaceATruckDrawItsPathAndSendAnActorAboard) {
  EXPECT_THAT(system().ask("info", {}).value().facts, ::testing::Contains(::testing::Truly([](const Fact& fact) {
                return fact.name == "reachable" && std::get<bool>(fact.value);
              })));
  chooseTool("Place a vehicle");
  clickAt({160, -300, 0});
  EXPECT_FALSE(document->selection().current().item);
  chooseTool("Draw a vehicle's path");
  clickAt({260, -150, 0});
  clickAt({260, 200, 0});
  chooseTool("Run an actor");
  clickAt({40, 100, 0});
  clickAt({260, 200, 72});
  const Stage stage = system().stages().back();
  EXPECT_THAT(stage.outcome, HasSubstr("aboard vehicle 0"));

  playback().setPlaying(true);
  EXPECT_EQ(playback().position(), stage.first);
  ASSERT_TRUE(eventually([&] { return playback().position() >= stage.first + 3; }));
  playback().setPlaying(false);
  const PlaybackPosition reached = playback().position();
  const Bounds played = playback().highlight().overlay->bounds();
  playback().seek(playback().end() - 1);
  EXPECT_NE(playback().highlight().overlay->bounds(), played);
  playback().seek(reached);
  EXPECT_EQ(playback().highlight().overlay->bounds(), played);
}

TEST_F(SectorsTab, TheEditsListTellsAChangeInItsToolsWordsAndGoesThere) {
  workbench().change({"vehicle", {{"at", "160,-300,0"}, {"degrees", "90"}}}, "place");
  finishWork();
  auto& list = child<QListWidget>("editList");
  ASSERT_EQ(list.count(), 1);
  EXPECT_EQ(list.item(0)->text().toStdString(), "Place a vehicle. Heading: 90; At: 160 -300 0");
  const QSignalSpy framed(&document->framing(), &Framing::frameRequested);
  list.setCurrentRow(0);
  ASSERT_EQ(framed.count(), 1);
  EXPECT_EQ(framed[0][0].value<Bounds>().centre(), Vec3(160, -300, 0));
}

TEST_F(SectorsTab, NoFieldBehindAnotherTabGetsOrKeepsTheKeyboard) {
  window->activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  const auto typesInAField = [] { return qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr; };
  chooseTool("Place a vehicle");
  clickAt({160, -300, 0});
  field("degrees").setFocus();
  ASSERT_TRUE(typesInAField());
  raise("inspector");
  EXPECT_FALSE(typesInAField());

  document->selection().select(system().locate("vehicle 0").value().item);
  for (int turn = 0; turn < 2; ++turn) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    child<QWidget>("inspector").findChildren<QPushButton*>("offer").back()->setFocus();
    pressInInspector("Turn left");
    EXPECT_FALSE(typesInAField());
  }
}

TEST_F(SectorsTab, AChangeOfSettingsHoldsOnlyWhatWasChangedAndTheFormFollowsUndo) {
  chooseTool("Build with other settings");
  field("climb").setText("50");
  press("applyTool");
  finishWork();
  EXPECT_EQ(changes().back().change, (Change{"settings", {{"climb", "50"}}}));
  EXPECT_EQ(field("climb").text(), "50");
  trigger("undo");
  EXPECT_EQ(field("climb").text(), "96");
}

TEST_F(SectorsTab, TheLongFormOfSettingsScrollsAndDoesNotStretchTheWindow) {
  workbench().change({"operate", {}}, "run");
  finishWork();
  chooseTool("Build with other settings");
  QCoreApplication::processEvents();
  EXPECT_LT(window->minimumSizeHint().height(), 700);
  EXPECT_TRUE(child<QAction>("saveOwnFile").isVisible());
}

TEST_F(SectorsTab, AnAtomIsEditedInTheInspectorAndTheSavedFileOpensWithIt) {
  const Arguments ends{{"from", "200,-300,0"}, {"to", "600,-300,208"}, {"abilities", "elevator"}};
  const Item lift = system().ask("route", ends).value().tables.at(0).rows.at(0).item;
  document->selection().select(system().inspect(lift).tables.at(0).rows.at(2).item);
  pressInInspector("Change…");
  EXPECT_EQ(field("name").text(), "push button");
  EXPECT_EQ(window->focusWidget(), &field("name"));
  QTest::keyClicks(&field("name"), "push button twice");
  QTest::keyClick(&field("name"), Qt::Key_Return);
  finishWork();
  EXPECT_EQ(document->selection().current().item, lift);

  required<SystemMenu>(*window).saveTo(SystemId::Sectors, scratchPath("course.json"));
  finishWork();
  trigger("undo");
  open("course.json");
  EXPECT_THAT(system().inspect(lift).tables.at(0).rows.at(2).cells.at(1), HasSubstr("push button twice"));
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
