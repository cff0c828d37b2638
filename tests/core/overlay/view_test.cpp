#include <gtest/gtest.h>

#include "core/model/overlay/camera.h"
#include "core/model/overlay/picking.h"
#include "tests/core/overlay/terraces.h"

namespace nodescope {
namespace {

constexpr Vec2 kSize{800, 600};
constexpr Bounds kRoom{{-900, 100, -50}, {2100, 1300, 400}};
constexpr float kNoCut = std::numeric_limits<float>::max();

template <class AnyCamera>
class Framing : public ::testing::Test {
 protected:
  Framing() { camera.frame(kRoom, kSize); }
  Projection view() const { return camera.projection(kSize); }

  AnyCamera camera;
};
using Cameras = ::testing::Types<Camera, PlanCamera>;
TYPED_TEST_SUITE(Framing, Cameras, );

TYPED_TEST(Framing, ShowsEverythingAndFillsThePicture) {
  EXPECT_TRUE(this->view().shows(kRoom, 20));
  EXPECT_FALSE(this->view().shows(kRoom, 60));
}

TYPED_TEST(Framing, IgnoresEmptyBoundsAndShowsRoomAroundAPoint) {
  const Projection before = this->view();
  this->camera.frame(Bounds{}, kSize);
  EXPECT_TRUE(this->view() == before);
  const Bounds point{{5, 6, 7}, {5, 6, 7}};
  this->camera.frame(point, kSize);
  EXPECT_TRUE(this->view().shows(point.grown(64)));
}

TYPED_TEST(Framing, FollowingMovesOnlyWhenItMust) {
  const Projection before = this->view();
  this->camera.follow(kRoom.grown(-100), kSize);
  EXPECT_TRUE(this->view() == before);
  const Bounds elsewhere = kRoom.moved({-5000, -9000, 0});
  this->camera.follow(elsewhere, kSize);
  EXPECT_TRUE(this->view().shows(elsewhere));
}

TYPED_TEST(Framing, ARayComesBackToItsPixel) {
  const Vec2 pixel{123, 456};
  EXPECT_LT(glm::distance(this->view().toScreen(this->view().rayThrough(pixel).at(700)).value(), pixel), 0.05F);
}

TEST(Camera, ZoomAndOrbitKeepTheirPointInPlace) {
  const Vec3 point{0, 300, 0};
  Camera camera;
  camera.frame(kRoom, kSize);
  const Vec2 pixel = camera.projection(kSize).toScreen(point).value();
  const float distance = glm::distance(camera.eye, point);
  camera.zoom(point, 2);
  camera.orbit(point, {40, -15});
  EXPECT_NEAR(glm::distance(camera.eye, point), distance / 2, 0.1F);
  EXPECT_LT(glm::distance(camera.projection(kSize).toScreen(point).value(), pixel), 0.05F);
}

TEST(Camera, ThePlanZoomsToTheCursor) {
  PlanCamera camera;
  const Vec3 point{100, 200, 0};
  camera.zoom(camera.projection(kSize).toScreen(point).value(), 3, kSize);
  EXPECT_EQ(camera.scale, 1.5F);
  EXPECT_LT(glm::distance(camera.projection(kSize).toScreen(point).value(), Vec2(450, 200)), 0.01F);
}

TEST(Projection, LeavesOutWhatIsBehindTheEye) {
  const Projection view = Camera{.eye = Vec3(0), .pitch = 0, .yaw = 0}.projection(kSize);
  EXPECT_FALSE(view.toScreen(Vec3(-10, 0, 0)));
  EXPECT_FALSE(view.toScreen(Segment{{-10, 0, 0}, {-20, 5, 0}}));
  EXPECT_GT(view.toScreen(Segment{{100, 0, -5}, {-100, 0, -5}}).value().end.y, kSize.y);
}

TEST(Picking, RaysMeetDrawnFacesFromTheFrontAndBelowTheCut) {
  const testing::Terraces map;
  const auto lookDown = [&](float x, float y, float cut) {
    return pickSurface(map.level, map.models, {{x, y, 1000}, {0, 0, -1}}, cut);
  };
  EXPECT_EQ(lookDown(100, 0, kNoCut).value().point.z, 200);
  EXPECT_EQ(lookDown(100, 0, 199).value().point.z, 0);
  EXPECT_EQ(lookDown(-400, 400, kNoCut).value().entity, testing::Terraces::kLift);
  EXPECT_FALSE(lookDown(600, 0, kNoCut));
  EXPECT_FALSE(pickSurface(map.level, map.models, {{100, 0, -50}, {0, 0, 1}}, kNoCut));
}

TEST(Picking, TheFirstCutRemovesRoofsButNoMarker) {
  const testing::Terraces map;
  Overlay overlay;
  EXPECT_FALSE(cutUnderRoofs(map.level, map.models, overlay));
  overlay.markers = {{{100, 0, 8}}, {{200, 0, 8}}, {{-200, 0, 8}}};
  EXPECT_EQ(cutUnderRoofs(map.level, map.models, overlay), 56);
  overlay.markers.push_back({{300, 0, 208}});
  EXPECT_FALSE(cutUnderRoofs(map.level, map.models, overlay));
}

TEST(Picking, MarkersBeatLinesAndHiddenThingsAreNotPicked) {
  constexpr Item kNode{ItemKind::Node, 1};
  constexpr Item kFinal{ItemKind::Link, 2};
  constexpr Item kRejected{ItemKind::Link, 3};
  Overlay overlay;
  overlay.markers = {{.position = {0, 0, 100}, .mark = {.item = kNode}}};
  overlay.stagedLines = {
      {.start = {-100, 0, 0}, .end = {100, 0, 0}, .reached = {5, 6, 7}, .item = kFinal},
      {.start = {0, -100, 0}, .end = {0, 100, 0}, .reached = {1, kNever, kNever}, .item = kRejected}};
  OverlayQuery query{PlanCamera{}.projection(kSize), kSize * 0.5F};
  EXPECT_EQ(pickOverlay(overlay, query), kNode);
  query.cutHeight = 50;
  EXPECT_EQ(pickOverlay(overlay, query), kFinal);
  query.filter.position = 2;
  EXPECT_EQ(pickOverlay(overlay, query), kRejected);
  query.depthLimit = query.view.depthOf({0, 0, 10});
  EXPECT_FALSE(pickOverlay(overlay, query));
}

}  // namespace
}  // namespace nodescope
