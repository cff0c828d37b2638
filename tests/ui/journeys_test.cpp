// A monster's walk in the window.
#include <QAbstractButton>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

#include "tests/ui/window_fixture.h"

namespace nodescope::testing {
namespace {

class Journeys : public WindowTest {
 protected:
  /// A guard, a script behind a breakable, and free floor beside the guard.
  void SetUp() override {
    WindowTest::SetUp();
    const TextMap map = TextMap()
                            .room({{-512, -128, 0}, {512, 128, 128}})
                            .node({-64, 0, 16})
                            .node({64, 0, 16})
                            .brushEntity("func_breakable", {{-8, -128, 0}, {8, 128, 128}})
                            .point("monster_barney", {-400, 0, 0}, {{"targetname", "guard"}})
                            .point("scripted_sequence", {400, 0, 0},
                                   {{"targetname", "go"}, {"m_iszEntity", "guard"}, {"m_fMoveTo", "2"}});
    scratch.copy(map.file(), "walk.map");
    open("walk.map");
  }

  StepPlayer* walk() const { return document->drawings().walk(); }
  void clickFloor(Vec3 point) {
    document->selection().click({.point = point});
    finishWork();
  }
  void sendGuardTo(Vec3 goal) {
    raise("routing");
    document->selection().click({.item = itemAt("guard")});
    clickFloor(goal);
    ASSERT_NE(walk(), nullptr);
  }
};

TEST_F(Journeys, AWalkPlaysOnTheTimelineAndEachClickIsAnotherGoal) {
  sendGuardTo({400, 0, 0});
  EXPECT_TRUE(textOf("headline", "routing").contains("stops at func_breakable"));
  EXPECT_TRUE(child<QWidget>("walkScrubber").isVisible());
  EXPECT_FALSE(child<QWidget>("scrubber").isVisible());
  EXPECT_TRUE(walk()->playing());
  ASSERT_TRUE(eventually([this] { return !walk()->playing(); }));
  EXPECT_TRUE(textOf("sentence").startsWith("It stops at func_breakable"));

  clickFloor({-200, 64, 0});
  EXPECT_TRUE(textOf("headline", "routing").contains("\"guard\" goes straight there"));
}

TEST_F(Journeys, ThePlaybackKeysStepTheWalkUntilItIsLeft) {
  const int height = child<QWidget>("timeline").height();
  sendGuardTo({400, 0, 0});
  trigger("toStart");
  trigger("nodeForward");
  EXPECT_TRUE(textOf("sentence").startsWith("It is sent to the goal"));
  trigger("nodeForward");
  EXPECT_TRUE(textOf("sentence").startsWith("It reaches node"));
  EXPECT_EQ(required<QTableView>(child<QWidget>("routing")).selectionModel()->selectedRows().value(0).row(), 1);
  const PlaybackPosition reached = walk()->position();
  trigger("eventBack");
  EXPECT_EQ(document->drawings().shown().step, reached - 1);
  EXPECT_TRUE(playback().atEnd());
  EXPECT_EQ(child<QWidget>("timeline").height(), height);

  auto& scrubber = child<QWidget>("walkScrubber");
  QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {scrubber.width() - 2, 8});
  EXPECT_EQ(walk()->position(), walk()->end());

  trigger("leaveWalk");
  EXPECT_EQ(walk(), nullptr);
  EXPECT_EQ(document->drawings().shown().overlay, nullptr);
  EXPECT_TRUE(child<QWidget>("scrubber").isVisible());
  trigger("toStart");
  EXPECT_EQ(playback().position(), 0U);
}

TEST_F(Journeys, TheInspectorPlaysAScript) {
  document->selection().select(itemAt("go"));
  raise("inspector");
  press("ask-play");
  finishWork();
  ASSERT_NE(walk(), nullptr);
  EXPECT_TRUE(textOf("headline", "routing").contains("\"guard\" stops at func_breakable"));
  raise("inspector");
  EXPECT_EQ(walk(), nullptr) << "the timeline goes with the drawing";
}

TEST_F(Journeys, ASoakTestsCulpritPlaysAFailureAndThereIsAWayBack) {
  emit document->followUpChosen({{}, "soak", {{"journeys", "40"}}});
  finishWork();
  const QString summary = textOf("headline", "routing");
  ASSERT_TRUE(summary.contains("of 40 journeys fail"));
  const auto& table = required<QTableView>(child<QWidget>("routing"));
  QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 1)).center());
  finishWork();
  ASSERT_NE(walk(), nullptr);
  EXPECT_EQ(qobject_cast<QLineEdit*>(window->focusWidget()), nullptr) << "it would swallow the playback keys";
  required<QAbstractButton>(child<QWidget>("routing"), "backToQuestion").click();
  finishWork();
  EXPECT_EQ(textOf("headline", "routing"), summary);
}

}  // namespace
}  // namespace nodescope::testing
