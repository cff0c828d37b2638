#include <gtest/gtest.h>

#include "core/level/collision/step.h"
#include "core/nodegraph/data/hulls.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

constexpr float kStandOff = 1.0F / 32;
constexpr Bounds kWall{{0, -256, 0}, {16, 256, 256}};
constexpr Vec3 kWest{-100, 0, 8};
constexpr Vec3 kEast{100, 0, 8};

TextMap hall() {
  return TextMap().room({{-256, -256, 0}, {256, 256, 256}});
}

Step stepEast(const TextMap& map, Hull hull, Vec3 from) {
  return walkStep(map.site()->world, boxOf(hull), from, {16, 0}, SweepFilter::WorldBrushes);
}

TEST(Sweep, StopsJustShortOfAWall) {
  const auto site = hall().box(kWall).site();
  const Sweep line = site->world.sight(kWest, kEast);
  EXPECT_FLOAT_EQ(line.end.x, -kStandOff);
  EXPECT_EQ(line.normal, Vec3(-1, 0, 0));
  EXPECT_EQ(line.entity, kWorldEntity);
  EXPECT_TRUE(site->world.sight(kWest, {-10, 50, 100}).clear());
}

TEST(Sweep, TestsTheEnginesHullRatherThanTheBox) {
  const auto site = hall().box(kWall).site();
  const auto stopOf = [&](Hull hull) { return site->world.sweep(boxOf(hull), kWest, kEast, SweepFilter::Sight).end.x; };
  EXPECT_NEAR(stopOf(Hull::Human), -16 - kStandOff, 1e-3);
  EXPECT_NEAR(stopOf(Hull::Large), -32 - kStandOff, 1e-3);
  // The 32 wide hull is lined up with the 24 wide box's low corner.
  EXPECT_NEAR(stopOf(Hull::Small), -20 - kStandOff, 1e-3);
}

TEST(Sweep, TellsStartingInSolidFromStayingThere) {
  const auto site = hall().box(kWall).site();
  const Sweep leaving = site->world.sight({8, 0, 8}, kEast);
  EXPECT_TRUE(leaving.startSolid);
  EXPECT_FALSE(leaving.allSolid);
  EXPECT_TRUE(site->world.sight({8, 0, 8}, {8, 40, 8}).allSolid);
}

TEST(Sweep, FiltersEntitiesByClass) {
  struct Case {
    const char* className;
    bool blocksSight;
    bool blocksWalks;
  };
  for (const Case& each : {Case{"func_wall", true, true}, Case{"func_door", true, false},
                           Case{"func_breakable", true, false}, Case{"func_monsterclip", false, true},
                           Case{"func_illusionary", false, false}, Case{"trigger_once", false, false}}) {
    SCOPED_TRACE(each.className);
    const auto site = hall().brushEntity(each.className, kWall).site();
    EXPECT_EQ(site->world.sight(kWest, kEast).entity, each.blocksSight ? EntityId(1) : EntityId());
    EXPECT_EQ(site->world.sweep(boxOf(Hull::Human), kWest, kEast, SweepFilter::WorldBrushes).clear(),
              !each.blocksWalks);
  }
}

TEST(Sweep, ClipBrushesStopBoxesButNotLines) {
  const auto site = hall().box(kWall, "clip").site();
  EXPECT_TRUE(site->world.sight(kWest, kEast).clear());
  EXPECT_FALSE(site->world.sweep(boxOf(Hull::Human), kWest, kEast, SweepFilter::Sight).clear());
}

TEST(WalkingStep, ClimbsAStairButNotACrate) {
  const auto onto = [](float height) {
    return stepEast(hall().box({{0, -256, 0}, {256, 256, height}}), Hull::Human, {-20, 0, 0});
  };
  EXPECT_EQ(onto(16).outcome, StepOutcome::Moved);
  EXPECT_NEAR(onto(16).origin.z, 16 + kStandOff, 1e-3);
  EXPECT_EQ(onto(24).outcome, StepOutcome::Blocked);
  EXPECT_EQ(onto(24).blocker, kWorldEntity);
}

TEST(WalkingStep, NeedsHeadroom) {
  const TextMap vent = hall().box({{0, -256, 40}, {256, 256, 256}});
  EXPECT_EQ(stepEast(vent, Hull::Small, {-24, 0, kStandOff}).outcome, StepOutcome::Moved);
  EXPECT_EQ(stepEast(vent, Hull::Human, {-24, 0, kStandOff}).outcome, StepOutcome::Blocked);
}

TEST(WalkingStep, StopsAtALedge) {
  const TextMap ledge = hall().box({{-256, -256, 0}, {0, 256, 64}});
  EXPECT_EQ(stepEast(ledge, Hull::Human, {-40, 0, 64}).outcome, StepOutcome::Moved);
  const Step hanging = stepEast(ledge, Hull::Human, {-24, 0, 64});
  EXPECT_EQ(hanging.outcome, StepOutcome::NoFloor);
  EXPECT_EQ(hanging.unsupported.x, 8);
  EXPECT_EQ(stepEast(ledge, Hull::Human, {8, 0, 64}).outcome, StepOutcome::Drop);
}

TEST(SwimmingStep, StaysInTheWater) {
  const auto site = hall().box({{-256, -256, 0}, {0, 256, 200}}, "!water").site();
  EXPECT_EQ(site->world.contentsAt(kWest), Contents::Water);
  EXPECT_EQ(swimStep(site->world, boxOf(Hull::Small), kWest, {16, 0}).outcome, StepOutcome::Moved);
  EXPECT_EQ(swimStep(site->world, boxOf(Hull::Small), {-8, 0, 8}, {16, 0}).outcome, StepOutcome::LeavesWater);
}

}  // namespace
}  // namespace nodescope::testing
