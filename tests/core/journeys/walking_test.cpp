// What a walking monster meets, and what it is told of it.
#include "core/agents/species.h"
#include "tests/core/journeys/journey_fixture.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

TextMap passageWithDoor(TextMap::Keys keys = {}) {
  keys.insert(keys.begin(), {{"angle", "-1"}, {"speed", "64"}, {"wait", "4"}});
  return passage().brushEntity("func_door", kAcrossPassage, keys);
}

TEST(Walking, TakesAsLongAsTheProfilesSpeedSays) {
  // It sets off in its third think, and takes one more to see that it is there.
  EXPECT_EQ(factIn<double>(send(passage(), "scientist"), "seconds"), 3.1);
  EXPECT_EQ(factIn<double>(send(passage(), "scientist", {{"pace", "walk"}}), "seconds"), 13.7);
  EXPECT_EQ(factIn<double>(send(passage(), "zombie"), "seconds"), 11.2) << "it cannot run";
  EXPECT_THAT(send(passage(), "otis").notes, Contains(HasSubstr("speed is a guess")));
}

TEST(Walking, ALargeMonstersDetourReaches816UnitsAside) {
  const auto wayRound = [](float half) {
    return send(TextMap().room({{-2048, -1024, 0}, {2048, 1024, 128}}).box({{-8, -half, 0}, {8, half, 128}}),
                "gargantua", {{"from", "-1500,0,0"}, {"to", "1500,0,0"}});
  };
  const Answer round = wayRound(740);
  EXPECT_EQ(factIn(round, "way"), "detour");
  EXPECT_EQ(factIn<std::vector<Vec3>>(round, "waypoints").at(0).y, -816);
  EXPECT_TRUE(factIn<bool>(round, "found") && factIn<bool>(round, "arrives"));
  const Answer none = wayRound(800);
  EXPECT_EQ(factIn(none, "way"), "none");
  EXPECT_THAT(none.headline, HasSubstr("the map has none"));
}

TEST(Walking, OpensADoorAndWaitsForIt) {
  const Answer answer = send(passageWithDoor(), "barney");
  EXPECT_TRUE(factIn<bool>(answer, "arrives"));
  EXPECT_THAT(storyOf(answer), HasSubstr("It uses func_door (*1), and waits 2.0 s."));
  EXPECT_THAT(answer.drawing.overlay.keys, Contains(::testing::Field(&LegendKey::title, "A door that it uses")));
  EXPECT_FALSE(factIn<bool>(send(passageWithDoor(), "houndeye"), "found"));
  EXPECT_TRUE(factIn<bool>(send(passageWithDoor({{"spawnflags", "768"}}), "barney"), "arrives"))
      << "use-only comes first";
}

TEST(Walking, HasARouteThroughWhatItNeverPasses) {
  const std::vector<std::pair<TextMap, const char*>> cases{
      {passageWithDoor({{"spawnflags", "512"}}), "Monsters can't"},
      {passageWithDoor({{"master", "lock"}})
           .point("multisource", {0, 0, 64}, {{"targetname", "lock"}})
           .point("trigger_relay", {0, 0, 64}, {{"target", "lock"}}),
       "master \"lock\""},
      {passage().brushEntity("func_breakable", kAcrossPassage), "break nothing"}};
  for (const auto& [map, why] : cases) {
    const Answer answer = send(map, "barney");
    EXPECT_TRUE(factIn<bool>(answer, "found")) << why;
    EXPECT_EQ(answer.tone, Tone::Warning) << "so the exit status is 0";
    EXPECT_EQ(factIn(answer, "ending"), "gives-up");
    EXPECT_THAT(answer.headline, HasSubstr("stops at " + factIn(answer, "blocker") + " after 1."));
    EXPECT_THAT(answer.cause, HasSubstr(why));
    EXPECT_NEAR(factIn<Vec3>(answer, "end").x, -64, 1);
  }
}

TEST(Walking, ShuttlesWhenEachNewRouteLeadsBackToAFarNode) {
  const TextMap map = TextMap()
                          .room({{-512, -128, 0}, {512, 128, 128}})
                          .node({-400, 0, 16})
                          .node({400, 0, 16})
                          .brushEntity("func_breakable", kAcrossPassage);
  const Answer answer = send(map, "scientist");
  EXPECT_EQ(factIn(answer, "ending"), "shuttles");
  EXPECT_THAT(answer.headline, HasSubstr("back and forth at func_breakable (*1) for ever"));
}

TEST(Walking, AMonsterClipStopsOnlyThoseWithTheFlag) {
  const TextMap map = passage()
                          .brushEntity("func_monsterclip", kAcrossPassage)
                          .point("monster_barney", {-400, 0, 0}, {{"targetname", "flagged"}, {"spawnflags", "4"}});
  EXPECT_EQ(factIn(send(map, "barney"), "way"), "straight");
  EXPECT_EQ(factIn(send(map, "barney", {{"monster-clip", "yes"}}), "way"), "none");
  EXPECT_EQ(factIn(send(map, "flagged"), "way"), "none");
}

TEST(Walking, AHoundeyeWalksUnderWhatItsTableDoesNot) {
  const TextMap vent = passage().box({{-8, -128, 40}, {8, 128, 128}});
  EXPECT_EQ(factIn(send(vent, "houndeye"), "way"), "straight");
  EXPECT_EQ(factIn(send(vent, "scientist"), "way"), "none");
  EXPECT_EQ(Species::of(vent.site()->profile, "monster_houndeye").box().size(), Vec3(32, 32, 36));
}

TEST(Walking, PlantsPushablesAndOnRequestOtherMonstersAreInTheWay) {
  EXPECT_EQ(factIn(send(passage().point("xen_spore_small", {200, 0, 0}), "scientist"), "way"), "detour");
  EXPECT_EQ(factIn(send(passage().brushEntity("func_pushable", {{184, -16, 0}, {216, 16, 48}}), "scientist"), "way"),
            "detour");
  const TextMap crowded = passage().point("monster_zombie", {200, 0, 0});
  EXPECT_EQ(factIn(send(crowded, "scientist"), "way"), "straight");
  EXPECT_EQ(factIn(send(crowded, "scientist", {{"others", "yes"}}), "way"), "detour");
}

TEST(Walking, TriggersTeleportPushAndHurtIt) {
  const Bounds middle{{-16, -128, 0}, {16, 128, 128}};
  const auto teleporter = [&](const char* flags) {
    return send(passage()
                    .brushEntity("trigger_teleport", middle, {{"target", "there"}, {"spawnflags", flags}})
                    .point("info_teleport_destination", {350, 0, 8}, {{"targetname", "there"}}),
                "scientist");
  };
  EXPECT_THAT(storyOf(teleporter("1")), HasSubstr("teleported by trigger_teleport"));
  EXPECT_LT(factIn<double>(teleporter("1"), "seconds"), 2.2);
  EXPECT_THAT(storyOf(teleporter("0")), Not(HasSubstr("teleported")));

  const Answer pushed = send(passage().brushEntity("trigger_push", {{-128, -128, 0}, {128, 128, 128}},
                                                   {{"angles", "0 180 0"}, {"speed", "500"}}),
                             "scientist");
  EXPECT_EQ(factIn(pushed, "ending"), "never-ends");
  EXPECT_EQ(factIn(pushed, "blocker"), "trigger_push (*1)");
  EXPECT_EQ(factIn(send(passage().brushEntity("trigger_hurt", middle, {{"dmg", "100"}}), "scientist"), "ending"),
            "dies");
  EXPECT_TRUE(factIn<bool>(
      send(passage().brushEntity("trigger_hurt", middle, {{"dmg", "100"}, {"spawnflags", "2"}}), "scientist"),
      "arrives"));
}

TEST(Walking, ATriggerThatAllowsMonstersClearsTheWay) {
  const auto arrives = [](const char* flags) {
    return factIn<bool>(send(passage()
                                 .brushEntity("func_breakable", kAcrossPassage, {{"targetname", "boards"}})
                                 .brushEntity("trigger_once", {{-300, -128, 0}, {-280, 128, 128}},
                                              {{"target", "boards"}, {"spawnflags", flags}}),
                             "scientist"),
                        "arrives");
  };
  EXPECT_TRUE(arrives("1"));
  EXPECT_FALSE(arrives("0"));
}

TEST(Walking, AnUnknownClassIsCalledAGuess) {
  const Answer answer = send(passage().point("monster_robot", {-400, 0, 0}), "robot");
  EXPECT_TRUE(factIn<bool>(answer, "guess"));
  EXPECT_THAT(answer.notes, Contains(HasSubstr("This is a guess")));
  EXPECT_FALSE(factIn<bool>(send(passage(), "human_medic_ally"), "guess"));
}

TEST(Walking, TheNearestMissIsForItsOwnHull) {
  const Answer answer =
      send(passage().box({{-8, -128, 0}, {8, 128, 4}}).box({{-8, -128, 32}, {8, 128, 128}}), "alien_grunt");
  EXPECT_THAT(answer.tables.at(0).rows.at(0).cells.at(1), ::testing::StartsWith("the large hull"));
}

TEST(Walking, TheDrawingHasAStepAndACaptionForEachThink) {
  const Answer answer = send(passageWithDoor(), "barney");
  const Drawing& drawing = answer.drawing;
  ASSERT_TRUE(drawing.clock);
  EXPECT_EQ(static_cast<long>(drawing.steps.size()), std::lround(factIn<double>(answer, "seconds") * 10) + 1);
  EXPECT_EQ(drawing.clock->places.size(), drawing.steps.size());
  EXPECT_EQ(drawing.steps.back(), "It arrives at the goal.");
  for (PlaybackPosition step = 0; step <= drawing.steps.size(); ++step) {
    const auto isShown = [step](const Box& box) { return OverlayFilter{step}.shows(box.mark); };
    EXPECT_EQ(std::ranges::count_if(drawing.overlay.boxes, isShown), 1) << step;
  }
}

}  // namespace
}  // namespace nodescope::testing
