#include <QAbstractButton>
#include <QAction>
#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>
#include <QTreeView>

#include <random>

#include "core/nodegraph/builder.h"
#include "tests/support/text_map.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"
#include "ui/editing/edit_commands.h"
#include "ui/editing/map_watcher.h"
#include "ui/editing/projects.h"
#include "ui/panels/question_form.h"

namespace nodescope::testing {
namespace {

TextMap hall() {
  return TextMap().room({{-256, -256, 0}, {256, 256, 128}});
}

class Editing : public WindowTest {
 protected:
  Editor& editor() const { return window->editor(); }
  Projects& projects() const { return required<Projects>(*window); }
  const Recording& build() const { return *editor().graphs()->recording(); }
  void trigger(const char* name) const { child<QAction>(name).trigger(); }
  void settle() {
    ASSERT_TRUE(eventually([this] { return !editor().busy(); }));
    finishWork();
  }
  void write(const TextMap& map) const { scratch.write("hall.map", asBytes(map.text())); }
  void openHall() {
    write(hall().node({-100, 0, 16}).node({100, 0, 16}));
    document->opener().open(scratchPath("hall.map"));
    settle();
  }
  Vec3 selectedOrigin() const {
    return editor().entity(editor().nodeOf(document->selection().current().item))->origin();
  }

  /// Presses a button of the next question of this name.
  void answer(const char* name, QMessageBox::StandardButton button) {
    auto* timer = new QTimer(&answers_);
    QObject::connect(timer, &QTimer::timeout, [this, timer, name, button] {
      if (auto* box = window ? window->findChild<QMessageBox*>(name) : nullptr) {
        timer->stop();
        ++answered;
        box->button(button)->click();
      }
    });
    timer->start(10);
  }

  int answered = 0;

 private:
  QObject answers_;
};

TEST_F(Editing, AfterAnyEditsAndUndosTheLiveGraphEqualsAFreshBuild) {
  std::mt19937 random(6);
  const auto below = [&](std::size_t count) { return random() % count; };
  const Site& site = *editor().site();
  const Graph first = build().graph;
  for (int step = 0; step < 80; ++step) {
    const std::vector<PlacedNode> nodes = editor().nodes();
    const PlacedNode& node = nodes[below(nodes.size())];
    Entity entity = *editor().entity(node.entity);
    const Vec3 nearby = node.authored + Vec3(below(129), below(129), 0) - Vec3(64, 64, 0);
    switch (below(9)) {
      case 0:
        editor().add(movedTo(entity, nearby), "add");
        break;
      case 1:
        editor().apply({{node.entity, std::nullopt}}, "delete");
        break;
      case 2:
        entity.set("classname", node.kind == NodeKind::Air ? "info_node" : "info_node_air");
        entity.set("hinttype", std::to_string(step));
        editor().apply({{node.entity, entity}}, "change");
        break;
      case 3:
        editor().setWhatIf(site.models[1 + below(site.models.size() - 1)].entity, static_cast<WhatIf>(below(3)));
        break;
      case 4:
      case 5:
        editor().history().undo();
        break;
      case 6:
        editor().history().redo();
        break;
      default:
        editor().drag(node.entity, movedTo(entity, raised(nearby, 8)));
        settle();
        editor().drag(node.entity, movedTo(entity, nearby));
        editor().endDrag();
    }
    settle();
    // The fresh build reads the nodes from a level, as if the map had been saved with them.
    Level level = *site.level;
    level.entities.resize(editor().nextId().index());
    for (const auto& [id, changed] : editor().changes()) level.entities[id.index()] = changed.value_or(Entity());
    const Site saved(std::make_shared<const Level>(std::move(level)), site.profile);
    const Recording fresh = buildGraph(*supposing(saved, editor().edits().whatIfs));
    ASSERT_TRUE(build().nodes == fresh.nodes && build().candidates == fresh.candidates) << "step " << step;
    ASSERT_TRUE(build().events == fresh.events && encodeNod(build().graph) == encodeNod(fresh.graph))
        << "step " << step;
  }
  EXPECT_NE(encodeNod(build().graph), encodeNod(first));
  editor().history().setIndex(0);
  settle();
  EXPECT_EQ(encodeNod(build().graph), encodeNod(first));
}

TEST_F(Editing, TheMouseAddsAndDragsInBothViews) {
  openHall();
  trigger("editMode");
  for (const ViewMode mode : {ViewMode::Plan, ViewMode::Perspective}) {
    document->view().setMode(mode);
    viewport().frame({{-256, -256, 0}, {256, 256, 0}});
    viewport().capture();
    const auto pixelOf = [this](Vec3 point) { return viewport().toScreen(point).value().toPoint(); };
    required<EditCommands>(*window).setGrid(32);
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelOf({0, 96, 0}));
    settle();
    ASSERT_EQ(build().nodes.size(), 3U);
    EXPECT_EQ(selectedOrigin(), Vec3(0, 96, 16));

    const Vec3 start = build().nodes.back().position;
    const QPoint end = pixelOf(start + Vec3(64, 32, 0));
    QTest::mousePress(&viewport(), Qt::LeftButton, {}, pixelOf(start));
    QMouseEvent move(QEvent::MouseMove, end, viewport().mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&viewport(), &move);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, end);
    settle();
    EXPECT_EQ(selectedOrigin(), Vec3(64, 128, 16));

    child<QDoubleSpinBox>("node-x").setValue(-10);
    settle();
    EXPECT_EQ(selectedOrigin(), Vec3(-10, 128, 16));
    trigger("duplicateNode");
    settle();
    EXPECT_EQ(build().nodes.size(), 4U);
    trigger("showBefore");
    settle();
    EXPECT_EQ(build().nodes.size(), 2U);
    for (int step = 0; step < 4; ++step) trigger("undo");
    settle();
    EXPECT_TRUE(editor().edits().empty());
  }
}

TEST_F(Editing, RepairListsItsChangesAndItsGraphCanBeSaved) {
  trigger("repair");
  settle();
  const Recording repaired = buildGraph(*editor().site(), {.repair = true});
  ASSERT_FALSE(repaired.repairNotes.empty());
  EXPECT_TRUE(child<QPlainTextEdit>("repairNotes").isVisible());
  EXPECT_TRUE(child<QPlainTextEdit>("repairNotes").toPlainText().startsWith(toQt(repaired.repairNotes.front())));
  required<EditCommands>(*window).saveGraphTo(scratchPath("sample.nod"));
  EXPECT_EQ(diskFile(scratch.path() / "sample.nod").read().value(), encodeNod(repaired.graph));
}

TEST_F(Editing, AQuestionStaysWithItsNodesWhenTheyAreRenumbered) {
  write(hall().node({0, -100, 16}).node({-100, 0, 16}).node({100, 0, 16}));
  document->opener().open(scratchPath("hall.map"));
  settle();
  document->selection().select(nodeItem(NodeIndex(1)));
  document->selection().click({nodeItem(NodeIndex(2))}, Qt::ControlModifier);
  editor().apply({{EntityId(1), std::nullopt}}, "delete");
  settle();
  const Arguments arguments = required<QuestionForm>(*window).arguments();
  EXPECT_EQ(arguments.at("from"), "0");
  EXPECT_EQ(arguments.at("to"), "1");
}

TEST_F(Editing, AReloadKeepsTheWorkAndABrokenFileKeepsTheView) {
  openHall();
  editor().apply({{EntityId(2), newNode({100, 64, 16})}}, "move");
  settle();
  document->selection().select(nodeOfEntity(*editor().graphs(), EntityId(2)));
  viewport().frame({{0, 0, 0}, {64, 64, 64}});
  const Projection camera = viewport().projection();

  const QSignalSpy complaints(&required<MapWatcher>(*window), &MapWatcher::told);
  scratch.write("hall.map", asBytes(hall().text().substr(0, 100)));
  ASSERT_TRUE(eventually([&] { return complaints.size() == 1; }));
  QFile::remove(scratchPath("hall.map"));
  ASSERT_TRUE(eventually([&] { return complaints.size() == 2; }));
  EXPECT_EQ(build().nodes.size(), 2U);

  write(hall().node({0, -100, 16}).node({-100, 0, 16}).node({100, 0, 16}));
  ASSERT_TRUE(eventually([this] { return !editor().busy() && build().nodes.size() == 3; }));
  EXPECT_EQ(selectedOrigin(), Vec3(100, 64, 16));
  EXPECT_TRUE(viewport().projection() == camera);
  trigger("undo");
  settle();
  EXPECT_EQ(selectedOrigin(), Vec3(100, 0, 16));
}

TEST_F(Editing, AProjectBringsBackEditsSilenceAndView) {
  ASSERT_TRUE(eventually([this] { return document->findings().all().has_value(); }));
  raise("problems");
  auto& tree = child<QTreeView>("findings");
  const int rows = tree.model()->rowCount();
  tree.setCurrentIndex(tree.model()->index(0, 0));
  press("silence");
  EXPECT_EQ(tree.model()->rowCount(), rows - 1);
  const QStringList silenced = document->findings().silenced();
  editor().apply({{editor().nodes().front().entity, std::nullopt}}, "delete");
  settle();
  const Bytes graph = encodeNod(build().graph);
  document->view().setHull(1);
  ASSERT_TRUE(projects().saveTo(scratchPath("work.nodescope")));

  openHall();
  document->opener().open(scratchPath("work.nodescope"));
  ASSERT_TRUE(eventually([this] { return !editor().changes().empty() && !editor().busy(); }));
  EXPECT_EQ(encodeNod(build().graph), graph);
  EXPECT_EQ(document->findings().silenced(), silenced);
  EXPECT_EQ(document->view().hull(), 1);
  EXPECT_FALSE(projects().unsaved());
}

TEST_F(Editing, UnsavedEditsAreAskedAboutAndOutliveACrash) {
  openHall();
  editor().add(newNode({0, 64, 16}), "add");
  answer("unsavedEdits", QMessageBox::Cancel);
  EXPECT_FALSE(window->close());
  answer("unsavedEdits", QMessageBox::Cancel);
  document->opener().openSample();
  settle();
  EXPECT_EQ(answered, 2);
  EXPECT_EQ(build().nodes.size(), 3U);

  const QDir autosaves(settings->autosaveFolder());
  ASSERT_TRUE(eventually([&] { return autosaves.exists() && !autosaves.isEmpty(); }));
  window.reset();
  start();
  answer("recoverEdits", QMessageBox::Yes);
  openHall();
  ASSERT_TRUE(eventually([this] { return build().nodes.size() == 3; }));
  answer("unsavedEdits", QMessageBox::Discard);
  EXPECT_TRUE(window->close());
  EXPECT_TRUE(autosaves.isEmpty());
}

}  // namespace
}  // namespace nodescope::testing
