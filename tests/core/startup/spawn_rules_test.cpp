// How the game reads a brush entity's class and angles, in a source and in a compiled map alike.
#include <gmock/gmock.h>

#include "core/level/world/running_map.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

std::shared_ptr<const Site> roomWithBar(std::string_view className, const TextMap::Keys& keys) {
  return TextMap().room({Vec3{-256}, Vec3{256}}).brushEntity(className, {{-64, -4, 0}, {64, 4, 32}}, keys).site();
}

TEST(SpawnRules, ANegativeAngleIsUpOrDown) {
  const auto anglesOf = [](const char* angle) { return Entity{{{"angle", angle}}}.angles(); };
  EXPECT_EQ(anglesOf("0"), Vec3(0));
  EXPECT_EQ(anglesOf("270"), Vec3(0, 270, 0));
  EXPECT_EQ(anglesOf("-1"), Vec3(-90, 0, 0));
  for (const char* down : {"-2", "-90", "-180", "-0.5"}) EXPECT_EQ(anglesOf(down), Vec3(90, 0, 0)) << down;
}

TEST(SpawnRules, OnlyTheKeyAngleTurnsMinusNinetyIntoDown) {
  for (const auto& [key, travel] : {std::pair(KeyValue{"angle", "-90"}, Vec3{0, 0, -32}),
                                    {{"angle", "-1"}, {0, 0, 32}},
                                    {{"angles", "0 -90 0"}, {0, -8, 0}},
                                    {{"angles", "0 -2 0"}, {0, 0, -32}}}) {
    const Vec3 origin = roomWithBar("func_door", {key, {"spawnflags", "1"}})->models.at(1).origin;
    EXPECT_LT(glm::distance(origin, travel), 0.001) << key.key << ' ' << key.value;
  }
}

TEST(SpawnRules, ControlsBlockNothingAndTanksAreKnown) {
  for (const auto& [className, solidity] : {std::pair("func_vehiclecontrols", Solidity::None),
                                            {"func_tankcontrols_of", Solidity::None},
                                            {"func_op4mortarcontroller", Solidity::None},
                                            {"func_tank_of", Solidity::Brushes},
                                            {"func_tanklaser_of", Solidity::Brushes},
                                            {"func_tankrocket_of", Solidity::Brushes},
                                            {"func_tankmortar_of", Solidity::Brushes}}) {
    const auto site = roomWithBar(className, {});
    EXPECT_EQ(site->models.at(1).solidity, solidity) << className;
    EXPECT_THAT(site->notes, ::testing::IsEmpty());
  }
}

TEST(SpawnRules, ANamedRotatingPlatformStartsTurnedAtTheTop) {
  const auto site = roomWithBar("func_platrot", {{"targetname", "lift"}, {"rotation", "90"}, {"height", "100"}});
  EXPECT_EQ(site->models.at(1).origin, Vec3(0));
  EXPECT_EQ(site->world.sight({-100, 48, 16}, {100, 48, 16}).entity, EntityId(1));
  EXPECT_EQ(site->world.sight({48, -100, 16}, {48, 100, 16}).fraction, 1);

  const auto anglesOf = [](const char* className, const char* name, const char* flags) {
    return roomWithBar(className, {{"targetname", name}, {"rotation", "30"}, {"spawnflags", flags}})->models[1].angles;
  };
  EXPECT_EQ(anglesOf("func_platrot", "lift", "64"), Vec3(0, 0, 30));
  EXPECT_EQ(anglesOf("func_platrot", "lift", "128"), Vec3(30, 0, 0));
  EXPECT_EQ(anglesOf("func_platrot", "", "0"), Vec3(0));
  EXPECT_EQ(anglesOf("func_plat", "lift", "0"), Vec3(0));
}

TEST(SpawnRules, ARotatingPlatformTurnsEvenlyOnItsWay) {
  for (const char* name : {"lift", ""}) {
    const auto site =
        roomWithBar("func_platrot", {{"targetname", name}, {"rotation", "90"}, {"height", "100"}, {"speed", "50"}});
    const Wiring wiring(*site->level, site->profile, site->spawned);
    RunningMap map(wiring);
    const auto expectAt = [&](float time, float shareOfWay) {
      map.runUntil(time);
      const float lowered = *name != 0 ? shareOfWay : 1 - shareOfWay;
      EXPECT_NEAR(map.posed(1).origin.z, -100 * lowered, 0.001) << name << ' ' << time;
      EXPECT_NEAR(map.posed(1).angles.y, 90 * (1 - lowered), 0.001) << name << ' ' << time;
    };
    map.moverOf(EntityId(1))->use(UseType::Toggle);
    expectAt(0.5, 0.25);
    expectAt(3, 1);
    map.moverOf(EntityId(1))->use(UseType::Toggle);
    expectAt(4, 0.5);
    expectAt(6, 0);
  }
}

}  // namespace
}  // namespace nodescope::testing
