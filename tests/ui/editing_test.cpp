#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QAction>
#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>

#include <random>

#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include "core/nodegraph/builder.h"
#include "tests/support/text_map.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"
#include "ui/editing/edit_commands.h"
#include "ui/panels/question_form.h"
#include "ui/panels/question_panel.h"
#include "ui/window/system_menu.h"

namespace nodescope::testing {
namespace {

class Editing : public WindowTest {
 protected:
  void write(const TextMap& map) const { scratch.write("hall.map", asBytes(map.text())); }
  void openHall() {
    write(hall().node({-100, 0, 16}).node({100, 0, 16}));
    open("hall.map");
  }
  Vec3 originOf(Item node) const { return document->shown()->open.nodeGraph->entityOf(node)->origin(); }
  Vec3 selectedOrigin() const { return originOf(document->selection().current().item); }
  void lookAtTheHall(ViewMode mode) const {
    document->view().setMode(mode);
    viewport().frame({{-256, -256, 0}, {256, 256, 0}});
    viewport().capture();
  }
  QPoint pixelOf(Vec3 point) const { return viewport().toScreen(point).value().toPoint(); }
  void drag(Vec3 from, Vec3 by, Qt::KeyboardModifiers keys = {}) {
    const QPoint end = pixelOf(from + by);
    QTest::mousePress(&viewport(), Qt::LeftButton, keys, pixelOf(from));
    QMouseEvent move(QEvent::MouseMove, end, viewport().mapToGlobal(end), Qt::NoButton, Qt::LeftButton, keys);
    QCoreApplication::sendEvent(&viewport(), &move);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, keys, end);
    finishWork();
  }
};

TEST_F(Editing, AfterAnyEditsAndUndosTheLiveGraphEqualsAFreshBuild) {
  std::mt19937 random(6);
  const auto below = [&](std::size_t count) { return random() % count; };
  const Site& site = *graph()->files().site;
  const Graph first = shownBuild().graph;

  for (int step = 0; step < 80; ++step) {
    const Item item = nodeItem(NodeIndex(below(shownBuild().nodes.size())));
    const std::string node = system().keyOf(item)->text();
    const Entity entity = *document->shown()->open.nodeGraph->entityOf(item);
    const Vec3 nearby = entity.origin() + Vec3(below(129), below(129), 0) - Vec3(64, 64, 0);
    const EntityId brushes = site.models[1 + below(site.models.size() - 1)].entity;
    switch (below(9)) {
      case 0:
        edit({addNode(movedTo(entity, nearby))});
        break;
      case 1:
        edit({deleteNode(node)});
        break;
      case 2:
        edit({{"set",
               {{"node", node},
                {"kind", entity.className() == "info_node" ? "air" : "land"},
                {"hint", std::to_string(step)}}}});
        break;
      case 3:
        edit({supposeEntity("ent:" + std::to_string(brushes.value),
                            isDoor(site, brushes) ? static_cast<WhatIf>(below(3)) : WhatIf::Off)});
        break;
      case 4:
      case 5:
        trigger("undo");
        break;
      case 6:
        trigger("redo");
        break;
      default:
        workbench().preview({moveNode(node, raised(nearby, 8))});
        finishWork();
        workbench().preview({moveNode(node, nearby)});
        edit({moveNode(node, nearby)});
    }

    // The fresh build reads the nodes from a level, as if the map had been saved with them.
    const Edits edits = graph()->edits();
    Level level = *site.level;
    level.entities.resize(unusedId(level, edits.nodes).index());
    for (const auto& [id, changed] : edits.nodes) level.entities[id.index()] = changed.value_or(Entity());
    const Site saved(std::make_shared<const Level>(std::move(level)), site.profile);
    const Recording fresh = buildGraph(*supposing(saved, edits.whatIfs));
    ASSERT_TRUE(shownBuild().nodes == fresh.nodes && shownBuild().candidates == fresh.candidates) << "step " << step;
    ASSERT_TRUE(shownBuild().events == fresh.events && encodeNod(shownBuild().graph) == encodeNod(fresh.graph))
        << "step " << step;
  }
  EXPECT_EQ(textOf("problem").toStdString(), "");
  EXPECT_NE(encodeNod(shownBuild().graph), encodeNod(first));
  workbench().history().setIndex(0);
  finishWork();
  EXPECT_EQ(encodeNod(shownBuild().graph), encodeNod(first));
}

TEST_F(Editing, TheMouseAddsAndDragsInBothViews) {
  openHall();
  trigger("editMode");
  for (const ViewMode mode : {ViewMode::Plan, ViewMode::Perspective}) {
    lookAtTheHall(mode);
    required<EditCommands>(*window).setGrid(32);
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelOf({0, 96, 0}));
    EXPECT_TRUE(changes().empty()) << "a click that misses a node adds none";
    QTest::mouseDClick(&viewport(), Qt::LeftButton, {}, pixelOf({0, 96, 0}));
    finishWork();
    ASSERT_EQ(shownBuild().nodes.size(), 3U);
    EXPECT_EQ(selectedOrigin(), Vec3(0, 96, 16));

    drag(shownBuild().nodes.back().position, {64, 32, 0});
    EXPECT_EQ(selectedOrigin(), Vec3(64, 128, 16));

    child<QDoubleSpinBox>("node-x").setValue(-10);
    finishWork();
    EXPECT_EQ(selectedOrigin(), Vec3(-10, 128, 16));
    trigger("duplicateNode");
    EXPECT_EQ(shownBuild().nodes.size(), 4U);
    trigger("showBefore");
    EXPECT_EQ(shownBuild().nodes.size(), 2U);
    for (int step = 0; step < 4; ++step) trigger("undo");
    EXPECT_TRUE(changes().empty());
  }
}

TEST_F(Editing, ABoxAndCtrlSelectNodesWhichAreNudgedDuplicatedAndDeletedTogether) {
  write(hall().node({-100, 0, 16}).node({-100, 100, 16}).node({100, 0, 16}).node({100, 100, 16}));
  open("hall.map");
  trigger("editMode");
  for (const ViewMode mode : {ViewMode::Perspective, ViewMode::Plan}) {
    lookAtTheHall(mode);
    drag({-200, -60, 0}, {180, 220, 0});
    EXPECT_THAT(document->selectedItems(), ::testing::UnorderedElementsAre(itemAt("ent:1"), itemAt("ent:2")));
  }
  drag({60, -40, 0}, {80, 80, 0}, Qt::ShiftModifier);
  EXPECT_EQ(document->selectedItems().size(), 3U);
  QTest::mouseClick(&viewport(), Qt::LeftButton, Qt::ControlModifier, pixelOf({-100, 100, 8}));
  EXPECT_THAT(document->selectedItems(), ::testing::UnorderedElementsAre(itemAt("ent:1"), itemAt("ent:3")));

  // With no wait between them, as when a key is held.
  for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_PageUp})
    QTest::keyClick(&viewport(), key);
  finishWork();
  EXPECT_EQ(originOf(itemAt("ent:1")), Vec3(-84, -8, 24));
  EXPECT_EQ(originOf(itemAt("ent:3")), Vec3(116, -8, 24));
  trigger("duplicateNode");
  EXPECT_EQ(shownBuild().nodes.size(), 6U);
  trigger("deleteSelection");
  EXPECT_EQ(shownBuild().nodes.size(), 4U);
  EXPECT_EQ(child<QListWidget>("editList").count(), 2);
}

TEST_F(Editing, TheContextMenuAddsAndDeletes) {
  openHall();
  lookAtTheHall(ViewMode::Plan);
  const auto choose = [this](Vec3 place, const char* entry) {
    QTest::mouseClick(&viewport(), Qt::RightButton, {}, pixelOf(place));
    trigger(entry);
    delete &child<QMenu>("viewMenu");
  };
  choose({0, 96, 0}, "addNodeHere");
  EXPECT_EQ(selectedOrigin(), Vec3(0, 96, 16));
  choose({-100, 0, 8}, "deleteHere");
  EXPECT_EQ(shownBuild().nodes.front().authored, Vec3(100, 0, 16));
}

TEST_F(Editing, SideViewsMoveANodeInTheirOwnPlanes) {
  write(hall().airNode({-96, 32, 48}).airNode({96, -64, 48}));
  open("hall.map");
  trigger("editMode");
  lookAtTheHall(ViewMode::Side);
  drag({-96, 32, 48}, {32, 0, 40});
  EXPECT_EQ(originOf(itemAt("ent:1")), Vec3(-64, 32, 88));
  lookAtTheHall(ViewMode::Front);
  drag({-64, 32, 88}, {0, 64, -16});
  QTest::keyClick(&viewport(), Qt::Key_Up);
  finishWork();
  EXPECT_EQ(originOf(itemAt("ent:1")), Vec3(-64, 96, 80));
}

TEST_F(Editing, TheSecondViewShowsAPlanBeside3dAndEditsToo) {
  openHall();
  auto& second = child<Viewport>("secondViewport");
  EXPECT_FALSE(second.isVisible());
  trigger("twoViews");
  trigger("editMode");
  ASSERT_TRUE(eventually([&] { return second.isVisible() && second.width() > 200; }));
  EXPECT_EQ(viewport().mode(), ViewMode::Perspective);
  const QImage plan = second.capture();
  const QPoint onLink = second.toScreen({-50, 0, 8})->toPoint();
  EXPECT_GT(qGray(plan.pixel(onLink)), qGray(plan.pixel(onLink + QPoint(0, 8))) + 40) << "the link is drawn";
  QTest::mouseDClick(&second, Qt::LeftButton, {}, second.toScreen({0, 32, 0})->toPoint());
  finishWork();
  EXPECT_EQ(selectedOrigin(), Vec3(0, 32, 16));
  child<QTabBar>("secondMode").setCurrentIndex(2);
  EXPECT_EQ(second.mode(), ViewMode::Side);
}

TEST_F(Editing, TheListRevertsOneEditAndKeepsTheOthers) {
  openHall();
  edit({moveNode("ent:1", {-100, 32, 16})});
  edit({addNode(newNode({0, 96, 16})), deleteNode("ent:2")});
  edit({moveNode("ent:1", {-100, 64, 16})});
  auto& list = child<QListWidget>("editList");
  ASSERT_EQ(list.count(), 3);
  EXPECT_EQ(list.item(0)->text().toStdString(), "Moved node 0 by 64 units, to -100 64 16");
  list.setCurrentRow(0);
  EXPECT_EQ(document->selection().current().item, itemAt("ent:1"));
  press("revertEdit");
  finishWork();
  EXPECT_EQ(originOf(itemAt("ent:1")), Vec3(-100, 0, 16));
  EXPECT_EQ(list.item(0)->text().toStdString(), "Added node 2 at 0 96 16");
  EXPECT_EQ(list.item(1)->text().toStdString(), "Deleted node 1 at 100 0 16");
}

TEST_F(Editing, NodeToolsAreOffWhileAnotherSystemIsShown) {
  trigger("editMode");
  for (const SystemId system : {SystemId::Sectors, SystemId::Nodes}) {
    workbench().choose(system);
    finishWork();
    for (const char* name : {"editMode", "addNode", "repair", "showSuggest", "compareFile"})
      EXPECT_EQ(child<QAction>(name).isEnabled(), system == SystemId::Nodes) << name;
    EXPECT_FALSE(child<QAction>("editMode").isChecked());
  }
}

TEST_F(Editing, RepairListsItsChangesAndItsGraphCanBeSaved) {
  trigger("repair");
  const Recording repaired = buildGraph(*graph()->files().site, {.repair = true});
  ASSERT_FALSE(repaired.repairNotes.empty());
  EXPECT_TRUE(child<QPlainTextEdit>("repairNotes").isVisible());
  EXPECT_TRUE(child<QPlainTextEdit>("repairNotes").toPlainText().startsWith(toQt(repaired.repairNotes.front())));
  child<SystemMenu>("systemMenu").saveTo(SystemId::Nodes, scratchPath("sample.nod"));
  finishWork();
  EXPECT_EQ(diskFile(scratch.path() / "sample.nod").read().value(), encodeNod(repaired.graph));
}

TEST_F(Editing, SavingAGraphForSvenCoopSaysThatItIsNotForThatGame) {
  scratch.write("svencoop/maps/hall.map", asBytes(hall().node({-100, 0, 16}).node({100, 0, 16}).text()));
  document->opener().open(scratchPath("svencoop/maps/hall.map"));
  finishWork();
  answerNext("savingQuestion", QMessageBox::Cancel);
  trigger("saveGraph");
  EXPECT_EQ(answered, 1);
}

TEST_F(Editing, ChoosingAnotherGameRebuildsByItsRulesAndKeepsTheEdits) {
  write(hall().node({-100, 0, 16}).node({100, 0, 16}));
  document->opener().open(scratchPath("hall.map"));
  finishWork();
  workbench().change(SystemId::Nodes, {moveNode("0", {-120, 0, 16})}, "move");
  finishWork();
  QMenu& games = child<QMenu>("games");
  emit games.aboutToShow();
  EXPECT_TRUE(games.actions().front()->isChecked());
  ASSERT_EQ(games.actions().back()->text(), "Sven Co-op 5");
  games.actions().back()->trigger();
  ASSERT_TRUE(eventually([this] { return !document->opener().reloader().busy(); }));
  finishWork();
  EXPECT_THAT(system().summary(),
              ::testing::AllOf(::testing::HasSubstr("for Sven Co-op 5"), ::testing::HasSubstr("1 edited node")));
  EXPECT_NEAR(shownBuild().nodes.front().position.z, 32, 0.1);
}

TEST_F(Editing, AQuestionStaysWithItsNodesWhenTheyAreRenumbered) {
  write(hall().node({0, -100, 16}).node({-100, 0, 16}).node({100, 0, 16}));
  document->opener().open(scratchPath("hall.map"));
  finishWork();
  document->selection().select(nodeItem(NodeIndex(1)));
  document->selection().click({nodeItem(NodeIndex(2))}, Qt::ControlModifier);
  edit({deleteNode("ent:1")});
  const auto pair = [this] {
    const Arguments arguments = required<QuestionForm>(child<QuestionPanel>("questions")).arguments();
    return arguments.at("from") + ' ' + arguments.at("to");
  };
  EXPECT_EQ(pair(), "1 2");
  trigger("renumberNodes");
  EXPECT_EQ(pair(), "0 1");
  EXPECT_FALSE(child<QAction>("renumberNodes").isEnabled());
}

TEST_F(Editing, AClickThatAToolUsesAddsNoSecondNode) {
  openHall();
  if (!child<QAction>("editMode").isChecked()) trigger("editMode");
  raise("tools");
  document->selection().click({{}, Vec3{0, 100, 0}});
  finishWork();
  EXPECT_EQ(changes().size(), 1U);
}

TEST_F(Editing, ForgettingAChangeWhoseNodeIsGoneEndsItsWarnings) {
  openHall();
  edit({moveNode("ent:2", {100, 64, 16})});
  write(hall().node({-100, 0, 16}).node({150, 0, 16}));
  ASSERT_TRUE(eventually([this] { return child<QWidget>("notes").isVisible(); }));
  EXPECT_TRUE(child<QWidget>("problemBanner").isVisible());
  trigger("forgetSkipped");
  EXPECT_TRUE(changes().empty());
  EXPECT_FALSE(child<QWidget>("notes").isVisible());
  EXPECT_FALSE(child<QWidget>("problemBanner").isVisible());
}

TEST_F(Editing, AReloadKeepsTheWorkAndABrokenFileKeepsTheView) {
  openHall();
  edit({moveNode("ent:2", {100, 64, 16})});
  document->selection().select(itemAt("ent:2"));
  viewport().frame({{0, 0, 0}, {64, 64, 64}});
  const Projection camera = viewport().projection();

  const QSignalSpy complaints(document.get(), &Document::told);
  scratch.write("hall.map", asBytes(hall().text().substr(0, 100)));
  ASSERT_TRUE(eventually([&] { return complaints.size() == 1; }));
  QFile::remove(scratchPath("hall.map"));
  ASSERT_TRUE(eventually([&] { return complaints.size() == 2; }));
  EXPECT_EQ(shownBuild().nodes.size(), 2U);

  write(hall().node({0, -100, 16}).node({-100, 0, 16}).node({100, 0, 16}));
  ASSERT_TRUE(eventually([this] { return !workbench().busy() && shownBuild().nodes.size() == 3; }));
  EXPECT_EQ(selectedOrigin(), Vec3(100, 64, 16));
  EXPECT_TRUE(viewport().projection() == camera);
  trigger("undo");
  EXPECT_EQ(selectedOrigin(), Vec3(100, 0, 16));
}

TEST_F(Editing, SeveralSelectedNodesAreDraggedAndDeletedInOneStep) {
  write(hall().node({-96, 0, 16}).node({96, 0, 16}).node({0, 160, 16}));
  open("hall.map");
  trigger("editMode");
  lookAtTheHall(ViewMode::Plan);
  QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelOf({-96, 0, 8}));
  QTest::mouseClick(&viewport(), Qt::LeftButton, Qt::ShiftModifier, pixelOf({96, 0, 8}));
  ASSERT_EQ(document->selection().all().size(), 2U);

  drag({96, 0, 8}, {0, -64, 0});
  EXPECT_EQ(originOf(document->selection().all().at(0).item), Vec3(-96, -64, 16));
  EXPECT_EQ(originOf(document->selection().all().at(1).item), Vec3(96, -64, 16));
  trigger("deleteSelection");
  EXPECT_EQ(shownBuild().nodes.size(), 1U);
  EXPECT_TRUE(document->selection().all().empty());
  EXPECT_EQ(workbench().history().count(), 2);
}

TEST_F(Editing, OneHistoryHoldsTheChangesOfEverySystem) {
  openHall();
  edit({deleteNode("0")});
  trigger("system-senses");
  workbench().change({"drop", {{"at", "0,0,8"}}}, "drop");
  finishWork();
  ASSERT_EQ(changes().size(), 2U);
  trigger("undo");
  EXPECT_FALSE(system().locate("event:0"));
  trigger("undo");
  trigger("system-nodes");
  EXPECT_EQ(shownBuild().nodes.size(), 2U);
}

TEST_F(Editing, AChangeWhoseNodeIsGoneIsReportedAndKeptUntilItIsForgotten) {
  openHall();
  edit({moveNode("ent:2", {100, 64, 16})});
  write(hall().node({-100, 0, 16}).node({0, -100, 16}));
  ASSERT_TRUE(eventually([this] { return !document->shown()->open.skipped.empty(); }));
  EXPECT_THAT(textOf("problem").toStdString(), ::testing::HasSubstr("there is no info_node at 100 0 16"));
  EXPECT_EQ(shownBuild().nodes.back().authored, Vec3(0, -100, 16));
  EXPECT_EQ(changes().size(), 1U);
  trigger("forgetSkipped");
  EXPECT_TRUE(changes().empty());
}

}  // namespace
}  // namespace nodescope::testing
