#include <gmock/gmock.h>

#include "core/systems/waypoints/npcs.h"
#include "tests/core/waypoints/waypoint_fixture.h"

namespace nodescope::waypoints {
namespace {

using namespace fixture;

Level sourceCase(const std::string& name) {
  return loadLevel(testData("cases/source/" + name)).value();
}

Entity& withNodeId(Level& level, int id) {
  return *std::ranges::find(level.entities, id, [](const Entity& each) { return each.integer("nodeid"); });
}

TEST(WaypointNpcs, OneThatCannotJumpTakesAHintedJumpDownAndUpOnlyWithTheFlag) {
  const auto jumps = [](const Level& level, const char* from, const char* to) {
    return route(open(level), from, to, {{"monster", "npc_citizen"}, {"rise", "200"}}).size() == 2;
  };
  Level level = sourceCase("jump.bsp");
  EXPECT_TRUE(jumps(level, "id:11", "id:9"));
  EXPECT_FALSE(jumps(level, "id:9", "id:11"));
  withNodeId(level, 9).set("spawnflags", "65536");
  EXPECT_TRUE(jumps(level, "id:9", "id:11"));
  withNodeId(level, 11).set("targetnode", "3");
  EXPECT_FALSE(jumps(level, "id:11", "id:9"));
  withNodeId(level, 11).set("targetnode", "9");
  EXPECT_TRUE(jumps(level, "id:11", "id:9"));
  EXPECT_TRUE(route(open(level), "id:11", "id:9", {{"monster", "npc_citizen"}, {"drop", "10"}}).empty());
}

TEST(WaypointNpcs, AStriderGoesOnlyToItsOwnHints) {
  Level level = sourceCase("strider.bsp");
  const Arguments strider{{"from", "id:15"}, {"to", "id:16"}, {"monster", "npc_strider"}};
  EXPECT_THAT(open(level)->ask("route", strider)->advice, ::testing::HasSubstr("hint type 904"));
  level.entities.push_back({{{"classname", "npc_strider"}}});
  EXPECT_THAT(codesOf(open(level)), ::testing::Contains("npc-without-nodes"));
  withNodeId(level, 16).set("classname", "info_node_air_hint");
  withNodeId(level, 16).set("hinttype", "904");
  EXPECT_EQ(open(level)->ask("route", strider)->tone, Tone::Good);
}

TEST(WaypointNpcs, AlienSwarmsFlag4096GivesADroneItsLink) {
  Level level = sourceCase("swarmlink.bsp");
  level.entities.push_back({{{"classname", "asw_spawner"}}});
  EXPECT_EQ(route(open(level), "id:3", "id:17", {{"monster", "asw_drone"}}).size(), 2U);
  EXPECT_NE(route(open(level), "id:3", "id:17", {{"monster", "asw_marine"}}).size(), 2U);
}

TEST(WaypointNpcs, EveryClassCanBeRoutedAndTheHullFilterStaysWithinItsBits) {
  const SystemPtr system = open(sampleLevel());
  EXPECT_EQ(system->hullNames().size(), 32U);
  for (const Traveller& npc : npcsOf(Game::HalfLife2))
    EXPECT_TRUE(system->ask("route", {{"from", "2"}, {"to", "3"}, {"monster", npc.className}})) << npc.className;
  EXPECT_EQ(fact<std::string>(system->ask("route", {{"from", "2"}, {"to", "3"}, {"monster", "npc_vortigaunt"}}).value(),
                              "hull"),
            "wide human");
}

}  // namespace
}  // namespace nodescope::waypoints
