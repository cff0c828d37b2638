#include <gmock/gmock.h>

#include <QAction>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

#include "tests/ui/window_fixture.h"
#include "ui/window/system_menu.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

class SensesTab : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    child<QAction>("viewPlan").trigger();
    child<QAction>("system-senses").trigger();
    finishWork();
  }
  bool isInFront(const char* panel) const { return !child<QWidget>(panel).visibleRegion().isEmpty(); }
};

TEST_F(SensesTab, AnEventIsEditedAndRemovedFromTheInspector) {
  clickAt(system().locate("event:0").value().bounds.centre());
  pressInInspector("Edit…");
  ASSERT_TRUE(isInFront("tools"));
  EXPECT_EQ(field("time").text(), "2");
  QTest::keyClicks(&field("volume"), "99");
  // A click gives it another place, but waits for the button.
  clickAt({-800, -60, 0});
  EXPECT_TRUE(changes().empty());
  press("applyTool");
  finishWork();
  const Answer edited = system().inspect(itemAt("event:0"));
  EXPECT_THAT(edited.tables.at(0).rows.at(1).cells, ::testing::ElementsAre("Volume", "99"));
  EXPECT_LT(planDistance(system().boundsOf(itemAt("event:0")).centre(), {-800, -60, 0}), 8);
  EXPECT_TRUE(isInFront("inspector"));
  EXPECT_EQ(field("volume").text(), "");

  clickAt(system().boundsOf(itemAt("event:0")).centre());
  pressInInspector("Edit…");
  raise("inspector");
  EXPECT_EQ(child<QComboBox>("tool").findText("Edit the event"), -1);
  pressInInspector("Remove");
  EXPECT_THAT(system().summary(), HasSubstr("2 events"));
}

TEST_F(SensesTab, AMonstersInspectorAsksWhyItDidNotReact) {
  document->selection().select(itemAt("monster:0"));
  press("ask-why");
  clickAt(system().locate("event:0").value().bounds.centre());
  EXPECT_EQ(child<QWidget>("questions").findChild<QLabel*>("headline")->text().toStdString(),
            system().ask("why", {{"from", "monster:0"}, {"to", "event:0"}}).value().headline);
}

TEST_F(SensesTab, TheNowPanelLeavesItsRoomToFormsAtTheTimelinesEnd) {
  const QWidget& now = child<QDockWidget>("momentDock");
  const auto heightAt = [&](PlaybackPosition position) {
    playback().seek(position);
    QTest::qWait(0);
    QCoreApplication::processEvents();
    return now.height();
  };
  const int atEnd = heightAt(playback().end());
  EXPECT_LT(atEnd, window->height() / 5);
  EXPECT_GT(heightAt(20), atEnd * 3 / 2);
  EXPECT_NEAR(heightAt(playback().end()), atEnd, 4);
}

TEST_F(SensesTab, APointIsAddedInTheMiddleOfAPath) {
  clickAt(raised(system().boundsOf(itemAt("point:1")).centre(), 36));
  pressInInspector("Add a point after it…");
  EXPECT_EQ(field("at").text(), "120,-180,0");
  press("applyTool");
  finishWork();
  EXPECT_EQ(Vec2(system().boundsOf(itemAt("point:2")).centre()), Vec2(120, -180));
  EXPECT_EQ(Vec2(system().boundsOf(itemAt("point:3")).centre()), Vec2(300, -180));
}

TEST_F(SensesTab, AClickPutsAnExplosionOrAMakerOnTheTimeline) {
  scratch.write("post.map", asBytes(hall()
                                        .point("env_explosion", {-100, 0, 32})
                                        .point("monstermaker", {100, 0, 32}, {{"monstertype", "monster_zombie"}})
                                        .text()));
  open("post.map");
  trigger("system-senses");
  trigger("viewPlan");
  playback().seek(20);
  clickAt({100, 0, 32});
  pressInInspector("Make its monster…");
  press("applyTool");
  finishWork();
  EXPECT_THAT(system().tell(19), HasSubstr("zombie (from a maker) appears"));

  playback().seek(40);
  raise("tools");
  child<QComboBox>("tool").setCurrentText("Use something in the map");
  clickAt({-100, 0, 32});
  EXPECT_EQ(system().ask("why", {{"from", "monster:0"}, {"to", "event:0"}}).value().headline,
            "zombie (from a maker) perceives explosion 0 at 4.0 s.");
}

TEST_F(SensesTab, AClickDropsASoundWhereTheTimelineStands) {
  playback().seek(123);
  raise("tools");
  document->selection().click({{}, Vec3{-848, 100, 0}});
  finishWork();
  EXPECT_EQ(playback().position(), 123U);
  EXPECT_THAT(system().tell(122), HasSubstr("gunshot 3 takes slot"));
}

TEST_F(SensesTab, ThePoolFollowsTheTimeline) {
  EXPECT_TRUE(child<QDockWidget>("momentDock").isVisible());
  playback().seek(60);
  EXPECT_TRUE(eventually([this] { return textOf("headline", "moment").startsWith("6.0 s: 4 of 64"); }));
  child<QAction>("system-nodes").trigger();
  finishWork();
  EXPECT_FALSE(child<QDockWidget>("momentDock").isVisible());
}

TEST_F(SensesTab, WhoHearsFollowsTheCursor) {
  raise("questions");
  child<QComboBox>("question").setCurrentIndex(1);
  QStringList answers;
  for (const Vec3 floor : {Vec3{-848, 100, 0}, Vec3{1100, 220, 0}}) {
    document->selection().hoverOver({{}, floor});
    finishWork();
    answers << textOf("headline", "questions");
  }
  EXPECT_THAT(answers[0].toStdString(), HasSubstr("is heard by"));
  EXPECT_NE(answers[0], answers[1]);
}

TEST_F(SensesTab, ADragIsOneChange) {
  const Vec3 before = system().locate("event:0").value().bounds.centre();
  const QPoint start = viewport().toScreen(before)->toPoint();
  QTest::mousePress(&viewport(), Qt::LeftButton, {}, start);
  for (const int step : {20, 40}) QTest::mouseMove(&viewport(), start + QPoint(step, 0));
  QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, start + QPoint(40, 0));
  finishWork();
  EXPECT_GT(system().locate("event:0").value().bounds.centre().x, before.x);
  EXPECT_EQ(changes().size(), 1U);
}

TEST_F(SensesTab, AMovedMonsterAndItsSelectionOutlastAnotherOrderOfEntities) {
  const TextMap::Keys guard{{"targetname", "guard"}};
  scratch.write(
      "post.map",
      asBytes(hall().point("monster_barney", {100, 100, 1}, guard).point("monster_scientist", {-100, -100, 1}).text()));
  open("post.map");
  trigger("system-senses");
  document->selection().select(itemAt("guard"));
  workbench().change(*system().dragged(itemAt("guard"), {{50, -200, 0}}), "move");
  finishWork();

  scratch.write(
      "post.map",
      asBytes(hall().point("monster_scientist", {-100, -100, 1}).point("monster_barney", {100, 100, 1}, guard).text()));
  ASSERT_TRUE(eventually([this] { return system().reference(itemAt("guard")) == "monster:1"; }));
  EXPECT_EQ(Vec2(system().boundsOf(itemAt("guard")).centre()), Vec2(150, -100));
  EXPECT_EQ(Vec2(system().boundsOf(itemAt("monster:0")).centre()), Vec2(-100, -100));
  EXPECT_EQ(document->selection().current().item, itemAt("guard"));
}

TEST_F(SensesTab, AScenarioThatChangedOnDiskIsReplacedOnlyIfTheUserInsists) {
  scratch.write("post.map", asBytes(hall().text()));
  scratch.write("post.scenario", asBytes(R"({"version": 1})"));
  open("post.map");
  trigger("system-senses");
  const std::string_view theirs = R"({"version": 1, "seconds": 99})";
  scratch.write("post.scenario", asBytes(theirs));
  const auto save = [this](QMessageBox::StandardButton button) {
    answerNext("changedOnDisk", button);
    child<SystemMenu>("systemMenu").saveTo(SystemId::Senses, scratchPath("post.scenario"));
    finishWork();
  };
  save(QMessageBox::Cancel);
  EXPECT_EQ(asText(contents("post.scenario")), theirs);
  save(QMessageBox::Yes);
  EXPECT_EQ(contents("post.scenario"), system().encode().value());
  EXPECT_EQ(asText(contents("post.scenario.bak")), theirs);
}

}  // namespace
}  // namespace nodescope::testing
