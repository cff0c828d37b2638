#include <gtest/gtest.h>

#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

constexpr Bounds kBrush{{0, 0, 0}, {16, 64, 200}};

TextMap hall() {
  TextMap map;
  map.room({{-1024, -512, 0}, {1024, 512, 512}});
  return map;
}

/// A door that rises at 100 units a second once "gate" is fired.
TextMap hallWithGate() {
  return hall().brushEntity("func_door", kBrush,
                            {{"targetname", "gate"}, {"angle", "-1"}, {"speed", "100"}, {"wait", "-1"}});
}

PlacedModel firstEntity(const TextMap& map) {
  return map.site()->models[1];
}

TEST(FirstSeconds, AnAutoTriggerOpensADoorAfterItsDelay) {
  EXPECT_FALSE(firstEntity(hallWithGate()).moved);
  const PlacedModel door =
      firstEntity(hallWithGate().point("trigger_auto", {0, 200, 8}, {{"target", "gate"}, {"delay", "1.4"}}));
  EXPECT_NEAR(door.origin.z, 50, 0.01);
  EXPECT_TRUE(door.moved);
  EXPECT_FALSE(
      firstEntity(hallWithGate().point("trigger_auto", {0, 200, 8}, {{"target", "gate"}, {"delay", "2"}})).moved);
}

TEST(FirstSeconds, DelaysAddUpThroughTheSpawnTriggerAManagerAndARelay) {
  TextMap map = hallWithGate();
  map.brushEntity("trigger_once", {{-400, -64, 0}, {-200, 64, 128}}, {{"target", "manager"}})
      .point("multi_manager", {0, 200, 8}, {{"targetname", "manager"}, {"relay#2", "0.5"}})
      .point("trigger_relay", {0, 200, 8}, {{"targetname", "relay"}, {"target", "gate"}, {"delay", "0.25"}});
  EXPECT_NEAR(firstEntity(TextMap(map).point("info_player_start", {-300, 0, 36})).origin.z, 125, 0.01);
  EXPECT_FALSE(firstEntity(map.point("info_player_start", {300, 0, 36})).moved);
}

TEST(FirstSeconds, WallsAreKilledAndToggled) {
  const auto solidityAfter = [](const char* className, const char* flags, const TextMap::Keys& trigger) {
    return firstEntity(hall()
                           .brushEntity(className, kBrush, {{"targetname", "wall"}, {"spawnflags", flags}})
                           .point("trigger_auto", {0, 200, 8}, trigger))
        .solidity;
  };
  EXPECT_EQ(solidityAfter("func_wall", "0", {{"killtarget", "wall"}}), Solidity::None);
  EXPECT_EQ(solidityAfter("func_wall_toggle", "0", {{"target", "wall"}, {"triggerstate", "2"}}), Solidity::None);
  EXPECT_EQ(solidityAfter("func_wall_toggle", "1", {{"target", "wall"}, {"triggerstate", "1"}}), Solidity::WorldBrush);
  EXPECT_EQ(solidityAfter("func_wall_toggle", "1", {{"target", "wall"}, {"triggerstate", "0"}}), Solidity::None);
}

TEST(FirstSeconds, AnUnnamedTrainRoundsItsCorners) {
  const PlacedModel train = firstEntity(hall()
                                            .brushEntity("func_train", kBrush, {{"target", "a"}, {"speed", "100"}})
                                            .point("path_corner", {0, 0, 200}, {{"targetname", "a"}, {"target", "b"}})
                                            .point("path_corner", {100, 0, 200}, {{"targetname", "b"}, {"target", "c"}})
                                            .point("path_corner", {100, 400, 200}, {{"targetname", "c"}}));
  EXPECT_LT(glm::distance(train.toWorld(kBrush.centre()), Vec3{100, 90, 200}), 0.01);
}

TEST(FirstSeconds, FansSpinPendulumsSwingAndPushablesFall) {
  EXPECT_NEAR(firstEntity(hall().brushEntity("func_rotating", kBrush, {{"spawnflags", "1"}, {"speed", "60"}})).angles.y,
              30, 0.01);
  // Pulled at 20²/(2 × 100) = 2 degrees a second squared, for 1.9 s.
  const TextMap::Keys swing{{"spawnflags", "1"}, {"speed", "20"}, {"distance", "100"}};
  EXPECT_NEAR(firstEntity(hall().brushEntity("func_pendulum", kBrush, swing)).angles.y, 3.61, 0.01);
  EXPECT_NEAR(firstEntity(hall().brushEntity("func_pushable", {{0, 0, 300}, {32, 32, 332}})).origin.z, -299, 0.1);
}

TEST(FirstSeconds, TriggersThatFireEachOtherForEverStillEnd) {
  const TextMap map =
      hallWithGate()
          .point("trigger_auto", {0, 200, 8}, {{"target", "loop"}})
          .point("multi_manager", {0, 200, 8}, {{"targetname", "loop"}, {"gate", "0"}, {"loop", "0"}, {"loop#1", "0"}});
  EXPECT_NEAR(firstEntity(map).origin.z, 190, 0.01);
}

}  // namespace
}  // namespace nodescope::testing
