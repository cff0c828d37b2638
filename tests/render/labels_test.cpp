#include <gtest/gtest.h>

#include <set>

#include "render/mesh/label_sprites.h"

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

TEST(LabelSprites, OfACrowdOnlyTheNearestShownAreKept) {
  Overlay overlay;
  for (const float depth : {800.0F, 700.0F, 600.0F, 500.0F, 400.0F, 300.0F, -100.0F})
    overlay.labels.push_back({{depth, 0, 0}, "a long label"});
  overlay.labels.push_back({{200, 0, 0}, "not yet", {.from = 5}});
  GlyphAtlas glyphs;
  LabelSpace space;
  std::set<float> depths;
  for (const SpriteVertex& sprite : labelSprites(overlay, {.filter = {.position = 1}}, {}, glyphs, space))
    depths.insert(sprite.anchor.x);
  EXPECT_EQ(depths, (std::set<float>{300, 400, 500, 600}));
}

}  // namespace
}  // namespace nodescope
