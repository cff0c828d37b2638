// From a problem to a fix, to the source, and to what the next compile changed.
#include <gmock/gmock.h>

#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

#include "tests/support/faulty_maps.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"

namespace nodescope::testing {
namespace {

class Fixing : public WindowTest {
 protected:
  const std::vector<Cause>& causes() {
    finishWork();
    EXPECT_TRUE(eventually([this] { return document->findings().all().has_value(); }));
    return document->findings().causes();
  }
  bool hasProblem(const std::string& title) {
    return std::ranges::any_of(causes(), [&](const Cause& cause) { return cause.blame.title == title; });
  }
  void openMap(const TextMap& map) {
    scratch.write("a.map", asBytes(map.text()));
    open("a.map");
  }
  /// Returns its title.
  std::string clickFirstProblem() {
    raise("problems");
    std::string title = causes().front().blame.title;
    auto& tree = child<QTreeView>("findings");
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(tree.model()->index(0, 0)).center());
    finishWork();
    return title;
  }
  bool drawingHasKey(const char* title) const {
    return std::ranges::count(document->drawings().shown().overlay->keys, title, &LegendKey::title) > 0;
  }
  std::string comparison() const {
    EXPECT_TRUE(eventually([this] { return child<QWidget>("compare").findChild<QLabel*>("headline") != nullptr; }));
    return textOf("headline", "compare").toStdString();
  }
};

TEST_F(Fixing, AFixPreviewsOnHoverAndIsOneClickAndOneUndo) {
  openMap(corridorWithANodeInLine());
  const std::string problem = clickFirstProblem();
  EXPECT_TRUE(drawingHasKey("The cause"));
  for (const QEvent::Type type : {QEvent::Enter, QEvent::Leave}) {
    QEnterEvent enter({}, {}, {});
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(&child<QWidget>("fixRow"), type == QEvent::Enter ? &enter : &leave);
    EXPECT_EQ(drawingHasKey("New link"), type == QEvent::Enter);
  }
  EXPECT_TRUE(changes().empty());

  press("fix");
  EXPECT_FALSE(hasProblem(problem));
  EXPECT_EQ(window->findChild<QPushButton*>("fix"), nullptr) << "the other fixes were tried on the old nodes";
  EXPECT_TRUE(drawingHasKey("New link"));
  child<QListWidget>("editList").setCurrentRow(0);
  EXPECT_TRUE(textOf("editPurpose").endsWith(toQt(problem)));
  trigger("undo");
  EXPECT_TRUE(hasProblem(problem));
}

TEST_F(Fixing, AskWhyIsAButton) {
  openMap(corridorWithANodeInLine());
  clickFirstProblem();
  press("ask-why");
  finishWork();
  EXPECT_THAT(textOf("headline", "questions").toStdString(), ::testing::HasSubstr("inline rejection removed it"));
}

TEST_F(Fixing, FixAllIsOneStepAndLeavesSilencedProblems) {
  openMap(errandRoundAWall());
  const std::string problem = clickFirstProblem();
  press("silence");
  press("fixAll");
  EXPECT_TRUE(hasProblem(problem));
  document->findings().setSilenced({});
  press("fixAll");
  EXPECT_FALSE(hasProblem(problem));
  EXPECT_GT(changes().size(), 1U);
  trigger("undo");
  EXPECT_TRUE(changes().empty());
}

TEST_F(Fixing, OneClickShowsWhatTheLastCompileChanged) {
  openMap(errandRoundAWall());
  EXPECT_FALSE(child<QAction>("whatChanged").isVisible());
  scratch.write("a.map", asBytes(errandRoundAWall().node({-96, 1200, 16}).node({96, 1200, 16}).text()));
  ASSERT_TRUE(eventually([this] { return child<QAction>("whatChanged").isVisible(); }));
  trigger("whatChanged");
  EXPECT_THAT(comparison(), ::testing::MatchesRegex("2 nodes and .* differ; 1 monster and 1 script are affected."));
  EXPECT_TRUE(eventually([this] { return document->drawings().leads(); }));
  EXPECT_TRUE(drawingHasKey("Node added"));
}

TEST_F(Fixing, NextIsFixedInItsSource) {
  SKIP_WITHOUT_REAL_MAPS();
  scratch.copy(realFile("half-life/justfight/maps/next.bsp"), "maps/next.bsp");
  scratch.copy(realFile("half-life/justfight/mapsrc/next.map"), "mapsrc/next.map");
  open("mapsrc/next.map");
  const auto erasesFrom14 = [this] {
    return std::ranges::any_of(causes(), [](const Cause& cause) {
      return std::ranges::any_of(cause.effects, [](const Finding& effect) {
        return effect.severity == Severity::Warning && glm::distance(effect.position, Vec3{-1967, 2545, -388}) < 64;
      });
    });
  };
  ASSERT_TRUE(erasesFrom14());

  open("maps/next.bsp");
  clickFirstProblem();
  press("fix");
  trigger("sendNodesUsually");
  press("writeToSource");
  EXPECT_FALSE(window->isWindowModified());
  trigger("sendNodesUsually");
  ASSERT_EQ(document->workspace()->opened().name(), "next.map");
  EXPECT_FALSE(erasesFrom14());
  trigger("comparePartner");
  EXPECT_THAT(comparison(), ::testing::StartsWith("1 node and "));
}

}  // namespace
}  // namespace nodescope::testing
