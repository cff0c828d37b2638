#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMainWindow>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

#include "tests/core/explaining/explaining_fixture.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"
#include "ui/widgets/answer_table.h"
#include "ui/widgets/answer_view.h"

namespace nodescope::testing {
namespace {

class Inspecting : public WindowTest {
 protected:
  void openDoorway() {
    scratch.write("doorway.map", asBytes(narrowDoorway().point("monster_barney", {-200, 64, 8}).text()));
    open("doorway.map");
  }
  AnswerView& inspector() const { return required<AnswerView>(child<QWidget>("inspector")); }
  bool inspectorSays(const std::string& headline) const {
    return eventually([&] { return inspector().answer()->headline == headline; });
  }
  /// Of the first table, once it has replays.
  void clickCell(int row, int column) const {
    ASSERT_TRUE(eventually([this] { return !inspector().answer()->drawing.steps.empty(); }));
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
    const auto& table = required<AnswerTable>(inspector());
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
  }
  QTabBar& tabs() const {
    for (QTabBar* bar : window->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
      if (bar->isVisible() && bar->tabText(0) == "Inspector") return *bar;
    }
    throw std::runtime_error("no tabs");
  }
  QStringList tabTitles() const {
    QApplication::processEvents();
    QStringList titles;
    for (int tab = 0; tab < tabs().count(); ++tab) titles << tabs().tabText(tab).section(" (", 0, 0);
    return titles;
  }
  void showSystem(SystemId id) {
    workbench().choose(id);
    finishWork();
  }
};

TEST_F(Inspecting, ShowsTheOverviewTheEventOrTheSelection) {
  const std::string overview = system().overview().headline;
  EXPECT_TRUE(inspectorSays(overview));
  const EventIndex walk = system().stages().at(2).first;
  playback().stepTo(walk);
  EXPECT_TRUE(inspectorSays(system().tell(walk)));
  EXPECT_EQ(inspector().answer()->tables.at(0).title, "Link bits");

  document->selection().select(itemAt("3"));
  EXPECT_TRUE(inspectorSays(system().inspect(itemAt("3")).headline));
  press("eventForward");
  EXPECT_TRUE(inspectorSays(system().tell(walk + 1)));
  press("toEnd");
  EXPECT_TRUE(inspectorSays(system().inspect(itemAt("3")).headline));
  document->selection().select({});
  EXPECT_TRUE(inspectorSays(overview));
}

TEST_F(Inspecting, PlaybackBringsItInFrontOfTheStartPage) {
  window->showStartPage();
  ASSERT_TRUE(eventually([this] { return inspector().visibleRegion().isEmpty(); }));
  press("toStart");
  EXPECT_TRUE(eventually([this] { return !inspector().visibleRegion().isEmpty(); }));
}

TEST_F(Inspecting, AClickOnANoReplaysThatWalkAndStopsAtItsEnd) {
  openDoorway();
  document->selection().select({ItemKind::Link, 0});
  clickCell(2, 2);
  const StepRange walk = inspector().answer()->tables.at(0).rows.at(2).replays.at(2).value();
  EXPECT_EQ(document->selection().highlight().step, walk.first);
  EXPECT_TRUE(eventually([&] { return document->selection().highlight().step == walk.last; }));
  QTest::qWait(500);
  EXPECT_EQ(document->selection().highlight().step, walk.last);
  EXPECT_EQ(document->selection().highlight().overlay.get(), &inspector().answer()->drawing.overlay);
}

TEST_F(Inspecting, AnEventsLinkCanBeReplayedUntilPlaybackMovesOn) {
  openDoorway();
  playback().stepTo(system().stages().at(2).first);
  clickCell(2, 1);
  EXPECT_EQ(document->drawings().shown().overlay.get(), &inspector().answer()->drawing.overlay);
  press("eventForward");
  EXPECT_TRUE(eventually([this] { return document->drawings().shown().overlay == nullptr; }));
}

TEST_F(Inspecting, AMonstersFloorComesWithSelectionAndNotWithAHover) {
  openDoorway();
  const Item barney = itemAt("ent:3");
  document->selection().hoverOver({barney});
  EXPECT_FALSE(document->selection().inspector().busy());
  EXPECT_TRUE(document->selection().hover().answer->drawing.overlay.polygons.empty());
  document->selection().select(barney);
  finishWork();
  EXPECT_FALSE(document->selection().highlight().overlay->polygons.empty());
}

TEST_F(Inspecting, TheTimelineTellsAStagesPurposeAndThenItsCounts) {
  const Stage& walks = system().stages().at(2);
  playback().seek(walks.first + 1);
  EXPECT_EQ(textOf("stageCaption").toStdString(), "Walk rejection: " + walks.purpose);
  const int height = child<QWidget>("timeline").height();
  press("stageForward");
  EXPECT_TRUE(textOf("stageCaption").contains(toQt(walks.outcome)));
  EXPECT_TRUE(textOf("stageCaption").contains(toQt(system().stages().at(3).purpose)));
  QApplication::processEvents();
  EXPECT_EQ(child<QWidget>("timeline").height(), height);
}

TEST_F(Inspecting, TheTimelineIsWholeInTheSmallestWindow) {
  window->resize(1, 1);
  const auto isWhole = [this] {
    return std::ranges::all_of(child<QWidget>("timeline").findChildren<QToolButton*>(), [](const QToolButton* button) {
      if (button->isHidden()) return true;
      return button->visibleRegion() == QRegion(button->rect()) && button->width() >= button->sizeHint().width();
    });
  };
  ASSERT_TRUE(eventually([this] { return window->width() == window->minimumWidth(); }));
  EXPECT_TRUE(eventually(isWhole));
  emit document->followUpChosen({{}, "route", {{"from", "0"}, {"to", "1"}, {"monster", "monster_headcrab"}}});
  ASSERT_TRUE(eventually([this] { return document->drawings().walk() != nullptr; }));
  EXPECT_TRUE(eventually(isWhole)) << "with a walk's buttons";
}

TEST_F(Inspecting, TabsAreFoundByNameAndHiddenWhenEmpty) {
  const QStringList all{"Inspector", "Problems", "Routing", "Bad nodes", "Ask", "Tools"};
  EXPECT_EQ(tabTitles(), all);
  EXPECT_LE(tabs().sizeHint().width(), tabs().width());
  showSystem(SystemId::Senses);
  EXPECT_EQ(tabTitles(), (QStringList{"Inspector", "Problems", "Ask", "Tools"}));
  EXPECT_FALSE(child<QAction>("focus-routing").isEnabled());
  showSystem(SystemId::Nodes);
  EXPECT_EQ(tabTitles(), all);
}

TEST_F(Inspecting, TheStoredLayoutTellsAClosedTabFromAnEmptyOne) {
  child<QDockWidget>("limitsDock").close();
  showSystem(SystemId::Senses);
  start();
  showSystem(SystemId::Nodes);
  EXPECT_EQ(tabTitles(), (QStringList{"Inspector", "Problems", "Routing", "Ask", "Tools"}));
}

TEST_F(Inspecting, TheRouteFormShowsWhatAMonsterMadeItUse) {
  openDoorway();
  raise("routing");
  const auto& panel = child<QWidget>("routing");
  auto& hull = required<QComboBox>(panel, "hull");
  auto& doors = required<QCheckBox>(panel, "doors");
  hull.setCurrentText("large");
  QTest::keyClicks(&required<QLineEdit>(panel, "from"), "ent:3");
  QTest::keyClicks(&required<QLineEdit>(panel, "to"), "1");
  finishWork();
  EXPECT_EQ(hull.currentText(), "human");
  EXPECT_TRUE(doors.isChecked());
  EXPECT_FALSE(hull.isEnabled());

  required<QLineEdit>(panel, "from").selectAll();
  QTest::keyClicks(&required<QLineEdit>(panel, "from"), "0");
  finishWork();
  EXPECT_TRUE(textOf("headline", "routing").startsWith("The large hull has no route"));
  EXPECT_EQ(hull.currentText(), "large");
  EXPECT_FALSE(doors.isChecked());
  EXPECT_TRUE(hull.isEnabled());
}

}  // namespace
}  // namespace nodescope::testing
