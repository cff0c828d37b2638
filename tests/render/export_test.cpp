#include <gtest/gtest.h>

#include "core/workspace/workspace.h"
#include "render/export/picture_painter.h"
#include "render/picture/sight_lines.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

Picture samplePicture(ViewKind kind) {
  const Workspace sample = workspaceOf(sampleMap());
  Picture picture =
      Picture::of(sample.system(SystemId::Nodes).value().system, sample.level(), sample.files().models, "sample");
  picture.viewpoint.kind = kind;
  picture.size = {900, 600};
  picture.showsTitle = picture.showsLegend = picture.showsScaleBar = false;
  return picture;
}

QImage draw(const Picture& picture, int tileSide = OffscreenScene::kUsualTileSide) {
  return PicturePainter(tileSide).draw({&picture, 1}, 1).value();
}

template <class Predicate>
int countPlaces(const QImage& image, Predicate holds) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += holds(QPoint(x, y)) ? 1 : 0;
  }
  return count;
}

int countColour(const QImage& image, QRgb colour) {
  return countPlaces(image, [&](QPoint at) { return image.pixel(at) == colour; });
}

TEST(ExportedPicture, UncrowdedLinesKeepTheExactStageColours) {
  for (const ViewKind kind : {ViewKind::Above, ViewKind::Side, ViewKind::Perspective}) {
    Picture picture = samplePicture(kind);
    const auto links = std::make_shared<Overlay>();
    const auto add = [&](float x, std::array<PlaybackPosition, kStageCount> reached) {
      links->stagedLines.push_back({{x, -200, 400}, {x + 90, 200, 600}, reached});
    };
    add(-300, {1, kNever, kNever});
    add(0, {1, 2, kNever});
    add(300, {1, 2, 3});
    picture.content.scene.overlay = links;
    picture.content.style.cutHeight = ViewStyle().cutHeight;
    picture.viewpoint.region = links->bounds();
    const QImage all = draw(picture);
    for (const QRgb colour : {0xFFFF0000, 0xFFFF00FF, 0xFFFFFFFF}) EXPECT_GT(countColour(all, colour), 10);
    picture.content.filter.layers &= ~setOf(0);
    picture.content.theme = Theme::Light;
    const QImage later = draw(picture);
    for (const QRgb colour : {0xFF0000FF, 0xFF00FFFF}) EXPECT_GT(countColour(later, colour), 10);
    EXPECT_EQ(countColour(later, 0xFFFF0000), 0);
  }
}

TEST(ExportedPicture, AnOverlayAloneLinesUpWithTheWholePicture) {
  for (const ViewKind kind : {ViewKind::Above, ViewKind::Front, ViewKind::Perspective}) {
    Picture picture = samplePicture(kind);
    // An overlay alone has no walls to be fainter behind.
    picture.content.style.showLevel = picture.content.style.showBrushEntities = false;
    const QImage whole = draw(picture);
    picture.overlayAlone = true;
    const QImage alone = draw(picture);
    EXPECT_GT(countColour(alone, 0), alone.width() * alone.height() / 2);
    EXPECT_GT(countColour(alone, 0xFFFFFFFF), 100);
    // In 3D the whole picture is drawn by OpenGL, whose edges may fall half a pixel from QPainter's.
    const int least = kind == ViewKind::Perspective ? 128 : 253;
    EXPECT_EQ(
        countPlaces(alone, [&](QPoint at) { return alone.pixel(at) == 0xFFFFFFFF && qGray(whole.pixel(at)) < least; }),
        0);
  }
}

TEST(ExportedPicture, TilesLeaveNoSeams) {
  Picture picture = samplePicture(ViewKind::Perspective);
  picture.content.style.seeThroughWalls = false;
  const QImage one = draw(picture);
  const QImage tiled = draw(picture, 512);
  EXPECT_LT(countColour(one, one.pixel(0, 0)), one.width() * one.height() * 9 / 10);
  // Rounding may move a sample here and there, but a single seam would be hundreds of pixels long.
  EXPECT_LT(countPlaces(one, [&](QPoint at) { return std::abs(qGray(one.pixel(at)) - qGray(tiled.pixel(at))) > 24; }),
            60);
}

TEST(Viewpoint, TheGamesFieldOfViewSpansTheWidth) {
  const Vec2 size(1600, 900);
  const Projection view = projectionOf(inGameViewpoint({10, 0, 64}, {0, 90, 0}, 90, size), {}, size, {60, 40});
  EXPECT_LT(glm::distance(view.toScreen(Vec3(110, 100, 64)).value(), Vec2(1600, 450)), 0.01);
  EXPECT_LT(glm::distance(view.toScreen(Vec3(10, 100, 89)).value(), Vec2(800, 250)), 0.01);
}

TEST(SightLines, APillarSplitsTheLineBehindIt) {
  const auto site = TextMap().room({{-256, -256, 0}, {256, 256, 128}}).box({{0, -20, 0}, {20, 20, 128}}).site();
  Overlay overlay;
  overlay.lines.push_back({{100, -200, 8}, {100, 200, 8}});
  overlay.markers = {{{100, 0, 8}}, {{100, 200, 8}}};
  const Overlay seen = seenFrom({-100, 0, 64}, *site->level, overlay);
  ASSERT_EQ(seen.lines.size(), 2U);
  EXPECT_NEAR(seen.lines[0].end.y, -40, 4);
  EXPECT_NEAR(seen.lines[1].start.y, 40, 4);
  EXPECT_EQ(seen.markers.size(), 1U);
}

}  // namespace
}  // namespace nodescope::testing
