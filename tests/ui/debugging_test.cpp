#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>
#include <QTableView>
#include <QTest>
#include <QTreeView>

#include "core/base/io/text.h"
#include "core/workspace/samples.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"

namespace nodescope::testing {
namespace {

constexpr EventIndex kEvents = 1'000'000;

Item nodeAt(std::uint32_t index) {
  return {ItemKind::Node, index};
}

/// Ten nodes in a row take turns for a million events. Every thousandth is a rejection, and the last stops the build.
class ScriptedSystem : public NavigationSystem {
 public:
  std::string name() const override { return "Scripted"; }
  std::string summary() const override { return name(); }
  const Overlay& overlay() const override { return overlay_; }
  Bounds extent() const override { return {Vec3(0), Vec3(900, 100, 0)}; }
  std::vector<std::string> hullNames() const override { return {}; }
  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override {
    const Tone tone = event == kEvents - 1 ? Tone::Bad : event % 1000 == 5 ? Tone::Warning : Tone::Plain;
    return {nodeAt(event % 10), nodeAt(event % 10), {}, tone, boundsOf(nodeAt(event % 10))};
  }
  std::string tell(EventIndex event) const override {
    ++sentencesMade;
    return "event " + std::to_string(event);
  }
  Drawing highlight(EventIndex /*event*/) const override { return {}; }
  Answer inspect(Item item) const override { return {reference(item)}; }
  Answer limits() const override { return {}; }
  std::vector<Finding> findings(const Progress& /*progress*/) const override {
    Finding sunk{"node-in-solid", Severity::Error, "Node 3 is in <b>rock</b>", "It has no links", "Raise it"};
    sunk.item = nodeAt(3);
    sunk.bounds = boundsOf(sunk.item);
    sunk.overlay.markers.push_back({sunk.bounds.centre()});
    sunk.more.push_back({"node-in-solid", Severity::Error, "Node 4 is in a crate"});
    return {sunk, {"island", Severity::Note, "Two nodes are cut off"}};
  }
  Result<Location> locateReference(std::string_view /*text*/) const override { return Location(); }
  std::string reference(Item item) const override { return std::to_string(item.index); }
  Bounds boundsOf(Item item) const override {
    const Vec3 point(item.index * 100, 0, 0);
    return item ? Bounds{point, point} : Bounds();
  }
  std::vector<Question> questions() const override {
    const auto echo = [](std::string id) {
      return [id](const Values& values, const Progress&) {
        Answer answer{id};
        for (const auto& [name, value] : values.arguments()) answer.headline += " " + value;
        return answer;
      };
    };
    return {{{"cover", "Cover", {}, {{"threat", "Threat", ParameterKind::Place}}}, echo("cover")},
            {{"why", "Why", {}, {{"a", "A", ParameterKind::Node}, {"b", "B", ParameterKind::Node}}}, echo("why")}};
  }

  mutable int sentencesMade = 0;

 private:
  Overlay overlay_;
  std::vector<Stage> stages_{{"Early", 0, 2000}, {"Late", 2000, kEvents - 2000}};
};

class Debugging : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    emit document->opener().loaded({workspaceOf(sampleMap()), {}, {scripted}}, {});
    ASSERT_TRUE(eventually([this] { return document->findings().all().has_value(); }));
  }
  static void clickRow(QAbstractItemView& view, int row) {
    view.scrollTo(view.model()->index(row, 0));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
  }

  std::shared_ptr<ScriptedSystem> scripted = std::make_shared<ScriptedSystem>();
};

TEST_F(Debugging, AProblemShowsItsCulprit) {
  EXPECT_EQ(child<QDockWidget>("problemsDock").windowTitle().toStdString(), "Problems (2)");
  raise("problems");
  auto& tree = child<QTreeView>("findings");
  EXPECT_EQ(tree.model()->rowCount(), 3) << "findings without a common cause have a row each";
  Bounds framed;
  const QObject listener;
  QObject::connect(&document->framing(), &Framing::frameRequested, &listener,
                   [&](const Bounds& bounds) { framed = bounds; });

  clickRow(tree, 0);
  EXPECT_EQ(document->selection().current().item, nodeAt(3));
  EXPECT_EQ(framed.centre(), Vec3(300, 0, 0));
  EXPECT_EQ(textOf("headline", "problems").toStdString(), "Node 3 is in <b>rock</b>");
  ASSERT_NE(document->drawings().shown().overlay, nullptr);
  EXPECT_EQ(document->drawings().shown().overlay->markers.size(), 1U);
  EXPECT_TRUE(document->drawings().leads());
  document->selection().select(nodeAt(3));
  EXPECT_FALSE(document->drawings().leads());

  document->opener().openSample();
  finishWork();
  EXPECT_EQ(document->drawings().shown().overlay, nullptr);
}

TEST_F(Debugging, ProblemsAreFilteredBySeverityAndWords) {
  raise("problems");
  const QAbstractItemModel& rows = *child<QTreeView>("findings").model();
  press("show-error");
  ASSERT_EQ(rows.rowCount(), 1);
  EXPECT_EQ(rows.index(0, 0).data().toString().toStdString(), "Two nodes are cut off");
  press("show-error");
  child<QLineEdit>("findingFilter").setText("CRATE solid");
  ASSERT_EQ(rows.rowCount(), 1);
  EXPECT_EQ(rows.index(0, 0).data().toString().toStdString(), "Node 4 is in a crate");
  child<QLineEdit>("findingFilter").setText("zombie");
  EXPECT_EQ(rows.rowCount(), 0);
}

TEST_F(Debugging, TheEventListIsLazyFiltersAndFollows) {
  child<QAction>("showEvents").trigger();
  auto& list = child<QTableView>("eventList");
  ASSERT_TRUE(eventually([&] { return list.model()->rowCount() == kEvents; }));
  list.grab();
  EXPECT_LT(scripted->sentencesMade, 500);
  playback().seek(1234);
  EXPECT_EQ(list.currentIndex().row(), 1233);

  press("rejectionsOnly");
  EXPECT_EQ(list.model()->rowCount(), 1001);
  EXPECT_EQ(playback().position(), 1234U) << "filtering moves nothing";
  clickRow(list, 2);
  EXPECT_EQ(playback().currentEvent(), 2005U);
  child<QComboBox>("eventStage").setCurrentIndex(1);
  EXPECT_EQ(list.model()->rowCount(), 2);
  press("rejectionsOnly");
  press("selectedOnly");
  document->selection().select(nodeAt(7));
  EXPECT_EQ(list.model()->rowCount(), 200);
}

TEST_F(Debugging, BreakpointsRunToTheirEvents) {
  const auto run = [this](const char* action) {
    child<QAction>(action).trigger();
    return playback().position() - 1;
  };
  EXPECT_EQ(run("nextRejection"), 5U) << "from the finished build, it starts again";
  EXPECT_EQ(run("nextRejection"), 1005U);
  EXPECT_EQ(run("previousRejection"), 5U);
  EXPECT_FALSE(child<QAction>("nextOfSelection").isEnabled());
  document->selection().select(nodeAt(2));
  EXPECT_EQ(run("nextOfSelection"), 12U);
  EXPECT_EQ(run("previousOfSelection"), 2U);
  EXPECT_EQ(run("badNode"), kEvents - 1);
  EXPECT_EQ(document->selection().current().item, nodeAt(9));
}

TEST_F(Debugging, CtrlClickAsksWhy) {
  document->selection().click({nodeAt(2)});
  for (const std::uint32_t other : {6U, 7U}) {
    document->selection().click({nodeAt(other)}, Qt::ControlModifier);
    finishWork();
    EXPECT_EQ(textOf("headline", "questions").toStdString(), "why 2 " + std::to_string(other));
  }
  EXPECT_FALSE(child<QWidget>("questions").visibleRegion().isEmpty());
}

TEST_F(Debugging, APlaceTakesAnEntityOrTheFloor) {
  raise("questions");
  document->selection().click({{ItemKind::Entity, 41}, Vec3(1, 2, 3)});
  EXPECT_EQ(child<QLineEdit>("threat").text().toStdString(), "41");
  document->selection().click({{}, Vec3(10, 20, 0)});
  EXPECT_EQ(child<QLineEdit>("threat").text().toStdString(), "10,20,1");
}

using Going = WindowTest;

TEST_F(Going, GoToFindsANodeAndItsCoordinatesCanBeCopied) {
  child<QAction>("goTo").trigger();
  auto& place = required<QLineEdit>(child<QDialog>("goToDialog"));
  place.setText("99999");
  QTest::keyClick(&place, Qt::Key_Return);
  EXPECT_TRUE(textOf("complaint").contains("no node 99999"));
  place.setText("nrp:4");
  QTest::keyClick(&place, Qt::Key_Return);
  const Location node = system().locate("nrp:4").value();
  EXPECT_EQ(document->selection().current().item, node.item);

  child<QAction>("copyCoordinates").trigger();
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), formatPoint(node.bounds.centre()));
  child<QAction>("badNode").trigger();
  EXPECT_TRUE(window->statusBar()->currentMessage().contains("No node stopped"));
}

}  // namespace
}  // namespace nodescope::testing
