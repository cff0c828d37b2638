#include <gtest/gtest.h>

#include <set>

#include "render/plan/label_layout.h"
#include "render/plan/label_space.h"

namespace nodescope {
namespace {

TEST(LabelSpace, GivesPlacesThatDoNotMeetUntilNoneIsLeft) {
  LabelSpace space;
  std::vector<QRectF> given;
  while (const auto box = space.takeBeside({60, 66}, {90, 12})) {
    for (const QRectF& other : given) ASSERT_FALSE(other.intersects(*box));
    given.push_back(*box);
  }
  EXPECT_EQ(given.size(), 4U);
  EXPECT_TRUE(space.takeBeside({60, 120}, {90, 12}));
}

TEST(LabelLayout, OfACrowdOnlyTheNearestShownAreKept) {
  Overlay overlay;
  for (const float depth : {800.0F, 700.0F, 600.0F, 500.0F, 400.0F, 300.0F, -100.0F})
    overlay.labels.push_back({{depth, 0, 0}, "a long label at " + std::to_string(depth)});
  overlay.labels.push_back({{200, 0, 0}, "not yet", {.from = 5}});
  const Projection view{.size = {800, 600}, .centre = {400, 300}};
  std::set<float> depths;
  for (const PlacedLabel& label : layOutLabels(inkOf(overlay, {InkUse::Scene, {.position = 1}}, view), {}, {}, view))
    depths.insert(label.position.x);
  EXPECT_EQ(depths, (std::set<float>{300, 400, 500, 600}));
}

TEST(LabelLayout, TheSameWordsAtOnePlaceAreWrittenOnce) {
  const Projection view{.size = {800, 600}, .centre = {400, 300}};
  const Ink numbers{.words = {{{100, 0, 0}, "12"}}};
  const std::vector<PlacedLabel> labels = layOutLabels(numbers, numbers, {}, view);
  ASSERT_EQ(labels.size(), 1U);
  EXPECT_FALSE(labels[0].inScene);
}

TEST(LabelLayout, AKeysWordsStayBesideTheirSampleOverAnyMarker) {
  const Projection view{.size = {800, 600}, .centre = {400, 300}};
  Overlay focus;
  focus.keys.push_back({"An entity in the way", Colour::fromHex(0xFFFFFF)});
  const auto baseline = [&] {
    const Content content{.focus = std::make_shared<const Overlay>(focus), .showsKeys = true};
    return layOutLabels({}, foregroundInk(content, view), content, view).at(0).baseline;
  };
  const QPointF alone = baseline();
  focus.markers.push_back({view.pointAt({60, 18}), MarkerShape::Disc, 12, {Colour::fromHex(0xFFFFFF)}});
  EXPECT_EQ(baseline(), alone);
}

}  // namespace
}  // namespace nodescope
