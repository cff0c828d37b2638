#include "render/view/viewport.h"

#include <gtest/gtest.h>

#include <QAction>
#include <QApplication>
#include <QTest>

#include "tests/core/overlay/terraces.h"

namespace nodescope {
namespace {

constexpr QRgb kRed = 0xFFFF0000;
constexpr QRgb kPink = 0xFFFF00FF;
constexpr QRgb kWhite = 0xFFFFFFFF;
constexpr QRgb kBlue = 0xFF0000FF;
constexpr QRgb kCyan = 0xFF00FFFF;
constexpr QRgb kGood = 0xFF4CD97B;

constexpr Vec3 kOnRed{-250, -300, 8};
constexpr Vec3 kOnPink{-250, -100, 8};
constexpr Vec3 kOnWhite{-250, 100, 8};
constexpr Vec3 kUnderBalcony{300, 100, 8};
constexpr Vec3 kOnBalcony{300, -300, 208};
constexpr Item kNode{ItemKind::Node, 7};
constexpr Item kWhiteLink{ItemKind::Link, 3};

StagedLine linkThrough(Vec3 middle, std::array<PlaybackPosition, kStageCount> reached, Item item = {}) {
  return {.start = middle - Vec3(120, 20, 0),
          .end = middle + Vec3(120, 20, 0),
          .reached = reached,
          .hulls = 1,
          .item = item};
}

/// In the order that is hardest to draw: those that must lie on top come first.
std::shared_ptr<Overlay> links() {
  auto overlay = std::make_shared<Overlay>();
  overlay->stagedLines = {linkThrough(kOnWhite, {1, 10, 20}, kWhiteLink), linkThrough(kOnWhite, {2, 11, kNever}),
                          linkThrough(kOnPink, {3, 12, kNever}),          linkThrough(kOnPink, {4, kNever, kNever}),
                          linkThrough(kOnRed, {5, kNever, kNever}),       linkThrough(kUnderBalcony, {6, 13, 21})};
  overlay->markers = {{kOnBalcony, MarkerShape::Disc, 9, {.colour = colours::kGood, .item = kNode}}};
  overlay->labels = {{kOnBalcony, "80", {.colour = colours::kText, .layer = 3}}};
  return overlay;
}

class ViewportTest : public ::testing::TestWithParam<ViewMode> {
 protected:
  void SetUp() override {
    ASSERT_EQ(view.whyNo3d().toStdString(), "");
    const testing::Terraces terraces;
    view.setMode(GetParam());
    view.setScene({std::make_shared<Level>(terraces.level), terraces.models, links()});
    view.resetCamera({{-512, -512, 0}, {512, 512, 200}});
    view.resize(640, 480);
    view.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&view));
  }

  QPoint pixelOf(Vec3 point) const { return view.toScreen(point).value().toPoint(); }

  bool showsNear(Vec3 point, QRgb colour) { return hasNear(view.capture(), point, colour); }

  bool hasNear(const QImage& image, Vec3 point, QRgb colour) const {
    const QPoint middle = pixelOf(point);
    for (int y = -5; y <= 5; ++y) {
      for (int x = -5; x <= 5; ++x) {
        if (image.pixel(middle + QPoint(x, y)) == colour) return true;
      }
    }
    return false;
  }

  QRgb colourAt(Vec3 point) { return view.capture().pixel(pixelOf(point)); }

  Pick click(Vec3 point) {
    Pick picked;
    const auto connection = QObject::connect(&view, &Viewport::clicked, [&](const Pick& pick) { picked = pick; });
    QTest::mouseClick(&view, Qt::LeftButton, {}, pixelOf(point));
    QObject::disconnect(connection);
    return picked;
  }

  Viewport view;
};

TEST_P(ViewportTest, StagesAddUpToExactColours) {
  EXPECT_TRUE(showsNear(kOnRed, kRed));
  EXPECT_TRUE(showsNear(kOnPink, kPink));
  EXPECT_TRUE(showsNear(kOnWhite, kWhite));
  view.setFilter({.layers = ~setOf(0)});
  EXPECT_FALSE(showsNear(kOnRed, kRed));
  EXPECT_TRUE(showsNear(kOnPink, kBlue));
  EXPECT_TRUE(showsNear(kOnWhite, kCyan));
}

TEST_P(ViewportTest, PlaybackAndTheHullFilterWithholdStages) {
  view.setFilter({.position = 0});
  EXPECT_FALSE(showsNear(kOnWhite, kRed));
  view.setFilter({.position = 9});
  EXPECT_TRUE(showsNear(kOnWhite, kRed));
  view.setFilter({.position = 10});
  EXPECT_TRUE(showsNear(kOnWhite, kPink));
  view.setFilter({.hulls = 2});
  EXPECT_TRUE(showsNear(kOnWhite, kRed));
}

TEST_P(ViewportTest, TheColourBlindPaletteReplacesTheColours) {
  view.setViewStyle({.palette = Palette::ColourBlind});
  EXPECT_TRUE(showsNear(kOnPink, 0xFF56B4E9));
}

TEST_P(ViewportTest, TheCutTakesAwayLevelAndOverlay) {
  constexpr Vec3 kBalconyFloor{200, -100, 200};
  const QRgb balcony = colourAt(kBalconyFloor);
  EXPECT_TRUE(showsNear(kOnBalcony, kGood));
  view.setViewStyle({.cutHeight = 100});
  EXPECT_NE(colourAt(kBalconyFloor), balcony);
  EXPECT_FALSE(showsNear(kOnBalcony, kGood));
  EXPECT_TRUE(showsNear(kOnWhite, kWhite));
}

TEST_P(ViewportTest, In3dWallsMakeLinksFainterOrOnRequestHideThem) {
  const auto brightest = [this] {
    const QImage image = view.capture();
    int grey = 0;
    for (int y = -3; y <= 3; ++y) grey = std::max(grey, qGray(image.pixel(pixelOf(kUnderBalcony) + QPoint(0, y))));
    return grey;
  };
  const int throughWalls = brightest();
  EXPECT_EQ(throughWalls == 255, GetParam() == ViewMode::Plan);
  view.setViewStyle({.seeThroughWalls = false});
  EXPECT_EQ(brightest() + 30 < throughWalls, GetParam() == ViewMode::Perspective);
  EXPECT_TRUE(showsNear(kOnWhite, kWhite));
}

TEST_P(ViewportTest, AnAnswerDimsTheSceneUntilItIsCleared) {
  auto answer = std::make_shared<Overlay>();
  answer->lines = {{kOnRed - Vec3(0, 90, 0), kOnRed + Vec3(0, 90, 0), 3, true, {.colour = colours::kGood, .from = 2}}};
  view.setHighlight(HighlightSlot::Answer, answer, 1);
  EXPECT_FALSE(showsNear(kOnRed, kGood));
  view.setHighlight(HighlightSlot::Answer, answer, 2);
  EXPECT_TRUE(showsNear(kOnRed, kGood));
  EXPECT_FALSE(showsNear(kOnWhite, kWhite));
  view.setHighlight(HighlightSlot::Answer, nullptr);
  EXPECT_FALSE(showsNear(kOnRed, kGood));
  EXPECT_TRUE(showsNear(kOnWhite, kWhite));
}

TEST_P(ViewportTest, HighlightsDrawPolygonsBoxesAndNewCharacters) {
  const QRect besideLabel(pixelOf(kOnPink) + QPoint(6, -14), QSize(24, 10));
  const QImage before = view.capture().copy(besideLabel);
  const Mark mark{.colour = colours::kGood};
  auto highlight = std::make_shared<Overlay>();
  highlight->polygons = {{{kOnRed + Vec3(-50, -50, 0), kOnRed + Vec3(0, 50, 0), kOnRed + Vec3(50, -50, 0)}, mark}};
  highlight->boxes = {{{kOnWhite, kOnWhite + 64.0F}, 3, mark}};
  highlight->labels = {{kOnPink, "Wé", mark}};
  view.setHighlight(HighlightSlot::Event, highlight);
  EXPECT_EQ(colourAt(kOnRed), kGood);
  EXPECT_TRUE(showsNear(kOnWhite + 64.0F, kGood));
  EXPECT_NE(view.capture().copy(besideLabel), before);
}

TEST_P(ViewportTest, ClicksFindMarkersLinksEntitiesAndPoints) {
  EXPECT_EQ(click(kOnBalcony).item, kNode);
  EXPECT_EQ(click(kOnWhite).item, kWhiteLink);
  EXPECT_EQ(click({-400, 400, 50}).item, (Item{ItemKind::Entity, 1}));
  const Pick floor = click({-300, -450, 0});
  EXPECT_FALSE(floor.item);
  EXPECT_LT(glm::distance(floor.point.value(), Vec3(-300, -450, 0)), 6);
}

TEST_P(ViewportTest, MiddleDragCarriesTheFloorAlong) {
  constexpr Vec3 kFloor{-300, 0, 0};
  const QPoint from = pixelOf(kFloor);
  const QPoint to = from + QPoint(60, -40);
  QTest::mousePress(view.windowHandle(), Qt::MiddleButton, {}, from);
  QTest::mouseMove(view.windowHandle(), to);
  QTest::mouseRelease(view.windowHandle(), Qt::MiddleButton, {}, to);
  EXPECT_LE((pixelOf(kFloor) - to).manhattanLength(), 2);
  EXPECT_TRUE(showsNear(kOnWhite, kWhite));
}

TEST_P(ViewportTest, ShortcutsFireWhileTheViewHasFocus) {
  int fired = 0;
  view.addAction("Play", QKeySequence(Qt::Key_Space), [&] { ++fired; });
  view.activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(&view));
  click(kOnRed);
  QTest::keyClick(view.windowHandle(), Qt::Key_Space);
  EXPECT_EQ(fired, 1);
}

TEST_P(ViewportTest, FollowsAResizeByItself) {
  const QImage before = view.capture();
  view.resize(900, 700);
  EXPECT_TRUE(QTest::qWaitFor([&] { return hasNear(view.grab().toImage(), kOnPink, kPink); }, 60'000));
  view.resize(640, 480);
  EXPECT_EQ(view.capture(), before);
}

TEST_P(ViewportTest, DrawsTheSamePixelsInAWindowOfAnySize) {
  const QImage alone = view.capture();
  QWidget window;
  view.setParent(&window);
  window.show();
  for (const QSize size : {QSize(641, 481), QSize(640, 777), QSize(1003, 480), QSize(1279, 799)}) {
    window.resize(size);
    EXPECT_EQ(view.capture(), alone) << size.width() << " by " << size.height();
  }
  view.setParent(nullptr);
}

TEST_P(ViewportTest, TheFirstViewIsNotTurnedByAResizeOnceItHasBeenPointedAt) {
  view.setMode(ViewMode::Perspective);
  const auto turnsWhenMadeTall = [this](bool pointedAt) {
    view.resize(640, 200);
    view.resetCamera({{-4096, -64, 0}, {4096, 64, 64}});
    const float yaw = view.viewpoint().camera->yaw;
    QMouseEvent move(QEvent::MouseMove, {5, 5}, {5, 5}, Qt::NoButton, {}, {});
    if (pointedAt) QApplication::sendEvent(&view, &move);
    view.resize(200, 640);
    return view.viewpoint().camera->yaw != yaw;
  };
  EXPECT_TRUE(turnsWhenMadeTall(false));
  EXPECT_FALSE(turnsWhenMadeTall(true));
}

TEST_P(ViewportTest, KeepsItsColoursThroughASwitchOfViewAndClearsForAnEmptyScene) {
  view.setMode(GetParam() == ViewMode::Plan ? ViewMode::Perspective : ViewMode::Plan);
  EXPECT_TRUE(showsNear(kOnPink, kPink));
  view.setMode(GetParam());
  EXPECT_TRUE(showsNear(kOnPink, kPink));
  view.setScene({});
  const QImage empty = view.capture();
  EXPECT_EQ(empty.size(), QSize(640, 480));
  EXPECT_EQ(empty.pixel(pixelOf(kOnPink)), empty.pixel(0, 0));
}

INSTANTIATE_TEST_SUITE_P(BothViews, ViewportTest, ::testing::Values(ViewMode::Perspective, ViewMode::Plan),
                         [](const auto& test) { return test.param == ViewMode::Plan ? "Plan" : "Perspective"; });

}  // namespace
}  // namespace nodescope
