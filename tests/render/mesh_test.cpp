#include <gtest/gtest.h>

#include <QPainter>

#include "core/model/overlay/camera.h"
#include "render/mesh/level_mesh.h"
#include "render/plan/plan_painter.h"
#include "tests/core/overlay/terraces.h"

namespace nodescope {
namespace {

Content contentOf(const testing::Terraces& map) {
  return {.scene = {std::make_shared<Level>(map.level), map.models, nullptr}};
}

TEST(LevelMesh, HidesTheSkyAndShowsTriggersOnlyOnRequest) {
  testing::Terraces map;
  map.models[1].role = ModelRole::Trigger;
  Content content = contentOf(map);
  const LevelMesh plain = buildLevelMesh(ShownLevel::of(content));
  EXPECT_EQ(plain.opaque.size(), 12U);
  EXPECT_EQ(plain.bounds.high.z, 200);
  EXPECT_TRUE(plain.translucent.empty());
  content.style.showToolBrushes = true;
  EXPECT_EQ(buildLevelMesh(ShownLevel::of(content)).translucent.size(), 6U);
}

TEST(LevelMesh, AVertexFindsItsOwnLightAndABrokenLightmapIsIgnored) {
  testing::Terraces map;
  Geometry& geometry = map.level.geometry;
  geometry.lighting = {1, 2, 3, 40, 50, 60};
  geometry.faces[0].lightmap = {0, 2, 1};
  geometry.faces[1].lightmap = {3, 2, 1};
  geometry.vertices[0].luxel = {1, 0};
  const LevelMesh mesh = buildLevelMesh(ShownLevel::of(contentOf(map)));
  const Vec2 texel = mesh.opaque[0].luxel * Vec2(mesh.lightmaps.width(), mesh.lightmaps.height());
  EXPECT_EQ(mesh.lightmaps.pixel(static_cast<int>(texel.x), static_cast<int>(texel.y)), qRgb(40, 50, 60));
  EXPECT_LT(mesh.opaque[6].luxel.x, 0);
}

TEST(Plan, ShadesFloorsByHeightAndOutlinesWallsButNotLintels) {
  testing::Terraces map;
  Geometry& geometry = map.level.geometry;
  const auto addWall = [&](float x, float bottom) {
    geometry.faces.push_back({static_cast<std::uint32_t>(geometry.vertices.size()), 4, {1, 0, 0}});
    for (const Vec2 corner : {Vec2(-100, bottom), Vec2(100, bottom), Vec2(100, 150), Vec2(-100, 150)}) {
      geometry.vertices.push_back({Vec3(x, corner)});
    }
  };
  addWall(-399, 0);
  addWall(-199, 100);
  map.level.models[0].faceCount = 6;

  QImage image(600, 600, QImage::Format_RGB32);
  image.fill(Qt::black);
  QPainter painter(&image);
  PlanPainter().paint(painter, contentOf(map), PlanCamera{}.projection({600, 600}), 1);
  const auto lightness = [&](int x) { return qGray(image.pixel(300 + x / 2, 300)); };
  EXPECT_GT(lightness(-300), lightness(-560));
  EXPECT_GT(lightness(300), lightness(-300));
  EXPECT_GT(lightness(-400), lightness(300));
  EXPECT_EQ(lightness(-200), lightness(-300));
}

}  // namespace
}  // namespace nodescope
