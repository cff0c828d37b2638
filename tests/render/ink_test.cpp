#include "render/content/ink.h"

#include <gtest/gtest.h>

#include "core/model/overlay/camera.h"
#include "core/workspace/workspace.h"
#include "render/export/picture_painter.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

constexpr Vec2 kInkedSize{800, 600};

Ink sceneInkOf(const Overlay& overlay, float scale = 1, float weight = 1) {
  return inkOf(overlay, {.use = InkUse::Scene, .weight = weight}, PlanCamera{Vec2(0), scale}.projection(kInkedSize));
}

/// Red links side by side, a unit apart, and far from them a white one.
Overlay crowdAndLoner() {
  Overlay overlay;
  for (int y = 0; y < 100; ++y) overlay.stagedLines.push_back({{-100, y, 0}, {100, y, 0}, {1, kNever, kNever}});
  overlay.stagedLines.push_back({{-100, -200, 0}, {100, -200, 0}, {1, 2, 3}});
  return overlay;
}

TEST(Ink, CrowdedLinksThinOutAndKeepTheirHue) {
  const Ink ink = sceneInkOf(crowdAndLoner());
  EXPECT_NEAR(ink.strokes[50].pixels, 0.2, 0.02);
  EXPECT_EQ(ink.strokes[50].colour, Colour::fromHex(0xFF0000));
  EXPECT_EQ(ink.strokes.back().pixels, 2.4F);
  EXPECT_GT(sceneInkOf(crowdAndLoner(), 2).strokes[50].pixels, 1.8 * ink.strokes[50].pixels);
  EXPECT_FLOAT_EQ(sceneInkOf(crowdAndLoner(), 1, 2).strokes[50].pixels, 2 * ink.strokes[50].pixels);
}

TEST(Ink, TheRejectedHalfOfAOneWayLinkStaysVisibleAmongTheRejected) {
  Overlay overlay = crowdAndLoner();
  const auto first = static_cast<std::uint32_t>(overlay.stagedLines.size());
  overlay.stagedLines.push_back({.start = {-100, 50, 0}, .end = {0, 50, 0}, .reached = {1, 2, 3}, .back = first + 1});
  overlay.stagedLines.push_back(
      {.start = {100, 50, 0}, .end = {0, 50, 0}, .reached = {1, kNever, kNever}, .back = first});
  const Ink ink = sceneInkOf(overlay);
  EXPECT_EQ(std::ranges::find(ink.strokes, Vec3(100, 50, 0), &Stroke::start)->pixels, 2);
}

TEST(Ink, ALargePictureHasFinerLinesButAsMuchInkInACrowd) {
  const Projection view = PlanCamera{Vec2(0), 1}.projection(kInkedSize);
  const Ink large = inkOf(crowdAndLoner(), {.use = InkUse::Scene, .magnification = 4}, view);
  EXPECT_EQ(large.strokes.back().pixels, 1.2F);
  EXPECT_NEAR(large.strokes[50].pixels, sceneInkOf(crowdAndLoner()).strokes[50].pixels, 0.02);
}

TEST(Ink, WidthsChangeSmoothlyAsTheCameraMoves) {
  float before = 0;
  for (int step = 0; step < 40; ++step) {
    const Projection view = PlanCamera{Vec2(0, step), 1}.projection(kInkedSize);
    const float width = inkOf(crowdAndLoner(), {InkUse::Scene}, view).strokes[3].pixels;
    EXPECT_TRUE(step == 0 || std::abs(width / before - 1) < 0.05F) << step;
    before = width;
  }
}

TEST(Ink, MarkersShrinkWithDistanceAndBoxesComeWhenNear) {
  Overlay overlay;
  overlay.markers.push_back({Vec3(0), MarkerShape::Disc, 9});
  overlay.boxes.push_back({{Vec3(-16), Vec3(16)}, 1, {}, true});
  EXPECT_EQ(sceneInkOf(overlay).dots.at(0).pixels, 9);
  EXPECT_FALSE(sceneInkOf(overlay).strokes.empty());
  EXPECT_LT(sceneInkOf(overlay, 0.1F).dots.at(0).pixels, 5);
  EXPECT_TRUE(sceneInkOf(overlay, 0.1F).strokes.empty());
}

TEST(Ink, AChangeOfFocusLeavesTheSceneAsItIs) {
  Content content{.scene = {.overlay = std::make_shared<Overlay>(crowdAndLoner())}};
  const Projection view = PlanCamera{}.projection(kInkedSize);
  SceneInk scene;
  EXPECT_TRUE(scene.update(content, view));
  content.focus = content.scene.overlay;
  EXPECT_FALSE(scene.update(content, view));
  EXPECT_EQ(foregroundInk(content, view).strokes[50].pixels, 2);
}

TEST(Ink, ANeighbourOutsideThePictureIsNamedWhereItsLinkLeaves) {
  const Item link{ItemKind::Link, 0};
  const Item near{ItemKind::Node, 0};
  const Item far{ItemKind::Node, 1};
  const Overlay overlay{.lines = {{.start = Vec3(0), .end = {5000, 0, 0}, .mark = {.item = link}}},
                        .labels = {{Vec3(0), "0", {.item = near}}, {{5000, 0, 0}, "1", {.item = far}}},
                        .joins = {{link, near, far}}};
  const Projection view = PlanCamera{Vec2(0), 1}.projection(kInkedSize);
  const Words words = inkOf(focusOf(overlay, {&near, 1}, {}), {InkUse::Focus}, view).words.at(1);
  EXPECT_EQ(words.text, "1 …");
  EXPECT_NEAR(view.toScreen(words.position).value().x, kInkedSize.x, 20);
  EXPECT_NEAR(view.toScreen(words.position).value().y, kInkedSize.y / 2, 1);
}

/// The pixels that lie in a 9 by 9 square that is bright in red all over.
int solidInkOf(const QImage& image) {
  constexpr int kSide = 9;
  QImage solid(image.size(), QImage::Format_Grayscale8);
  solid.fill(0);
  std::vector<int> fullRows(static_cast<std::size_t>(image.width()));
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0, run = 0; x < image.width(); ++x) {
      run = qRed(image.pixel(x, y)) > 199 ? run + 1 : 0;
      int& rows = fullRows[static_cast<std::size_t>(x)];
      rows = run >= kSide ? rows + 1 : 0;
      for (int inside = 0; rows >= kSide && inside < kSide * kSide; ++inside)
        count += 1 - std::exchange(solid.scanLine(y - inside / kSide)[x - inside % kSide], 1);
    }
  }
  return count;
}

class DensestGraph : public ::testing::TestWithParam<ViewKind> {
 protected:
  DensestGraph() {
    picture.viewpoint.kind = GetParam();
    picture.size = {1000, 700};
    picture.showsLegend = false;
  }
  QImage drawn() const { return PicturePainter().draw({&picture, 1}, 1).value(); }
  static bool has(const QImage& image, QRgb colour) {
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::count(pixels, pixels + qsizetype{image.width()} * image.height(), colour) > 20;
  }

  Workspace workspace = workspaceOf(testData("made/maps/sees_127.bsp"));
  Picture picture = Picture::of(workspace.system(SystemId::Nodes).value().system, workspace.level(),
                                workspace.files().models, "dense");
};

TEST_P(DensestGraph, IsNoBlobUnlessItsLinksAreMadeHeavy) {
  EXPECT_LT(solidInkOf(drawn()), 500);
  picture.content.style.linkWeight = 8;
  EXPECT_GT(solidInkOf(drawn()), 5000);
}

TEST_P(DensestGraph, LinksInFocusHaveTheExactColours) {
  const Item node = picture.system->locate("40").value().item;
  picture.focusOn({&node, 1});
  const QImage all = drawn();
  for (const QRgb colour : {0xFFFF00FF, 0xFFFFFFFF}) EXPECT_TRUE(has(all, colour)) << std::hex << colour;
  picture.content.filter.layers &= ~setOf(0);
  const QImage later = drawn();
  for (const QRgb colour : {0xFF0000FF, 0xFF00FFFF}) EXPECT_TRUE(has(later, colour)) << std::hex << colour;
  picture.content.filter.layers ^= kAllStages;
  EXPECT_TRUE(has(drawn(), 0xFFFF0000));
}

class RealPlan : public ::testing::TestWithParam<const char*> {};

TEST_P(RealPlan, HasLittleSolidInkAtItsDefaultSize) {
  SKIP_WITHOUT_REAL_MAPS();
  const Workspace workspace = workspaceOf(realFile(std::string("half-life/") + GetParam()));
  Picture picture = Picture::of(workspace.system(SystemId::Nodes).value().system, workspace.level(),
                                workspace.files().models, "plan");
  picture.viewpoint.kind = ViewKind::Above;
  picture.size = picture.fittingSize();
  EXPECT_LT(solidInkOf(PicturePainter().draw({&picture, 1}, 1).value()), 1500);
}

INSTANTIATE_TEST_SUITE_P(Corridors, RealPlan,
                         ::testing::Values("justfight/maps/next_tres.bsp", "halogs/maps/ff_amber_clad.bsp"),
                         [](const auto& test) { return std::filesystem::path(test.param).stem().string(); });

INSTANTIATE_TEST_SUITE_P(PlanAnd3d, DensestGraph, ::testing::Values(ViewKind::Above, ViewKind::Perspective),
                         [](const auto& test) { return test.param == ViewKind::Above ? "Plan" : "Perspective"; });

}  // namespace
}  // namespace nodescope::testing
