#include <gmock/gmock.h>

#include <QPushButton>
#include <QTest>

#include "core/workspace/samples.h"
#include "tests/ui/window_fixture.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class WaypointWindow : public WindowTest {
 protected:
  void openYard() {
    scratch.copy(builtInFile("sample/maps/source_sample.bsp"), "yard.bsp");
    open("yard.bsp");
  }
  void askRoute(const char* from, const char* to) {
    emit document->followUpChosen({"Route", "route", {{"from", from}, {"to", to}}});
    finishWork();
  }
  void pressInPanel(const char* panel, const char* words) {
    QApplication::processEvents();
    for (QPushButton* button : child<QWidget>(panel).findChildren<QPushButton*>()) {
      if (!button->isVisible() || !button->text().contains(words)) continue;
      QTest::mouseClick(button, Qt::LeftButton);
      return finishWork();
    }
    FAIL() << "no button says " << words;
  }
  std::string routeHeadline() const { return textOf("headline", "routing").toStdString(); }
};

TEST_F(WaypointWindow, Level1sGapIsClosedWithOneNodeAndUndoOpensItAgain) {
  SKIP_WITHOUT_REAL_MAPS();
  scratch.copy(realFile("source/maps/level1.bsp"), "maps/level1.bsp");
  scratch.copy(realFile("source/maps/graphs/level1.ain"), "maps/graphs/level1.ain");
  open("maps/level1.bsp");
  askRoute("ent:796", "79");
  EXPECT_THAT(routeHeadline(), HasSubstr("No route"));
  pressInPanel("routing", "Add");
  EXPECT_THAT(routeHeadline(), HasSubstr("Route for human from node 49 to 79"));
  EXPECT_EQ(changes().size(), 1U);
  trigger("undo");
  EXPECT_THAT(routeHeadline(), HasSubstr("No route"));
}

TEST_F(WaypointWindow, AButtonIsFiredOnTheTimelineAndItsResultKept) {
  openYard();
  askRoute("2", "9");
  pressInPanel("routing", "Fire OnPressed");
  EXPECT_THAT(routeHeadline(), HasSubstr("1 link changes"));
  EXPECT_NE(document->drawings().walk(), nullptr);
  EXPECT_TRUE(changes().empty());
  pressInPanel("routing", "Keep the map");
  EXPECT_THAT(routeHeadline(), HasSubstr("Route for human from node 2 to 9"));
}

TEST_F(WaypointWindow, ATurretBendsTheRouteUntilItIsDraggedAway) {
  openYard();
  askRoute("2", "3");
  pressInPanel("routing", "Put a turret");
  EXPECT_THAT(routeHeadline(), HasSubstr("3 nodes"));

  const Bounds turret = system().boundsOf(itemAt("obstacle:1"));
  document->view().setMode(ViewMode::Plan);
  viewport().frame(turret.grown(200));
  viewport().capture();
  const QPoint end = viewport().toScreen(turret.centre() - Vec3{0, 64, 0}).value().toPoint();
  QTest::mousePress(&viewport(), Qt::LeftButton, {}, viewport().toScreen(turret.centre()).value().toPoint());
  QTest::mouseMove(&viewport(), end);
  QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, end);
  finishWork();
  raise("routing");
  finishWork();
  EXPECT_EQ(changes().size(), 2U);
  EXPECT_THAT(routeHeadline(), HasSubstr("2 nodes"));
}

}  // namespace
}  // namespace nodescope::testing
