#include <gmock/gmock.h>

#include "core/systems/senses/system/earshot.h"
#include "core/workspace/map_files.h"
#include "tests/core/senses/listening.h"
#include "tests/support/test_files.h"

namespace nodescope::senses {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using enum Happening;

TEST_F(Listening, AnEventIsAudibleUntilTheSweepAndNotItsExpiry) {
  cast("zombie");
  // It expires at 1.4. Sweeps come at 1, 1.3 and 1.6.
  drop(SourceKind::Gunshot, 1.1, {100, 0, 64});
  const senses::Run run = play();
  EXPECT_FALSE(run.at(10).monsters[0].hears());
  EXPECT_TRUE(run.at(15).monsters[0].hears());
  EXPECT_FALSE(run.at(16).monsters[0].hears());
  EXPECT_EQ(verdict({SourceId(0)}, 10), "not-yet");
  EXPECT_EQ(verdict({SourceId(0)}, 16), "swept");
}

TEST_F(Listening, NothingIsSweptInTheFirstSecond) {
  drop(SourceKind::Grenade, 0, {});
  EXPECT_EQ(play().lifeOf(SourceId(0)).swept, 10U);
}

TEST_F(Listening, RangeEndsExactlyAtTheVolumeAndATentacleDoublesIt) {
  for (const auto& [name, reach] : {std::pair{"zombie", 384.0F}, std::pair{"tentacle", 768.0F}}) {
    cast(name);
    scenario_.events = {Source::of(SourceKind::Gunshot, 1, ears() + Vec3{reach, 0, 0}),
                        Source::of(SourceKind::Gunshot, 3, ears() + Vec3{reach + 1, 0, 0})};
    EXPECT_EQ(verdict(), "perceived") << name;
    EXPECT_THAT(explainReaction(play(), MonsterId(0), {SourceId(1)}, {}).headline, HasSubstr(" 1 unit"));
  }
}

TEST_F(Listening, EachClassHasItsMask) {
  const std::vector<std::pair<std::vector<const char*>, int>> masks{
      {{"headcrab", "zombie", "houndeye", "gargantua", "alien_controller", "tentacle", "of_a_mod"}, 1 + 2 + 4},
      {{"human_grunt", "human_assassin", "alien_grunt", "alien_slave", "scientist"}, 1 + 2 + 4 + 32},
      {{"barney"}, 127},
      {{"bullchicken"}, 1 + 2 + 4 + 8 + 16 + 64},
      {{"cockroach"}, 8 + 16},
      {{"otis", "human_medic_ally", "rosenberg"}, 127},
      {{"pitdrone"}, 127 - 32},
      {{"vortigaunt", "male_assassin", "shocktrooper", "assassin_repel", "alien_voltigore"}, 1 + 2 + 4 + 32},
      {{"generic", "player", "op4loader", "gman"}, 0}};
  for (int bit = 0; bit < 7; ++bit)
    scenario_.events.push_back({SourceKind::Noise, 0, {50, 0, 0}, static_cast<SoundTypes>(1 << bit), 384, 1});
  for (const auto& [names, mask] : masks) {
    for (const char* name : names) {
      cast(name, Mood::Alert);
      EXPECT_EQ(play().at(1).monsters[0].perceivedTypes, mask) << name;
    }
  }
  EXPECT_EQ(verdict(), "mask");
}

TEST_F(Listening, TheSchedulesMaskCountsToo) {
  cast("zombie");
  scenario_.monsters[0].scheduleMask = kWorld;
  drop(SourceKind::Gunshot, 1, {100, 0, 0});
  EXPECT_THAT(explainReaction(play(), MonsterId(0), {SourceId(0)}, {}).headline, HasSubstr("schedule"));
}

TEST_F(Listening, AFullPoolDropsAGunshot) {
  cast("zombie");
  for (int gib = 0; gib < 63; ++gib) drop(SourceKind::Gib, 0, {1000, 0, 0});
  drop(SourceKind::Gunshot, 2, {100, 0, 0});
  EXPECT_EQ(verdict({SourceId(63)}), "pool-full");
  EXPECT_TRUE(deeds().empty());
}

TEST_F(Listening, AnIdleMonsterTurnsAndOnlyCombatAlertsIt) {
  cast("zombie");
  drop(SourceKind::Noise, 1, {0, 100, 0});
  drop(SourceKind::Gunshot, 3, {-100, 0, 0});
  const senses::Run run = play();
  EXPECT_FLOAT_EQ(run.at(20).monsters[0].yaw, 90);
  EXPECT_EQ(run.at(20).monsters[0].mood, Mood::Idle);
  EXPECT_FLOAT_EQ(run.at(40).monsters[0].yaw, 180);
  EXPECT_EQ(run.at(40).monsters[0].mood, Mood::Alert);
}

TEST_F(Listening, FootstepsAreHeardWhenRunningButNotWhenWalking) {
  cast("zombie");
  scenario_.path = {{{-500, 200, 0}}, {{500, 200, 0}, Gait::Walk}};
  EXPECT_EQ(verdict(kThePlayer), "range");
  scenario_.path[1].gait = Gait::Run;
  EXPECT_EQ(verdict(kThePlayer), "perceived");
  scenario_.silent = true;
  EXPECT_EQ(verdict(kThePlayer), "range");
}

TEST_F(Listening, IdleScientistsAndGuardsIgnoreFootstepsButNotShots) {
  scenario_.path = {{{-200, 0, 0}}, {{200, 64, 0}, Gait::Run}};
  for (const char* name : {"scientist", "barney"}) {
    cast(name);
    EXPECT_EQ(verdict(kThePlayer), "mask") << name;
    EXPECT_THAT(explainReaction(play(), MonsterId(0), kThePlayer, {}).headline, HasSubstr("while it is idle"));
    cast(name, Mood::Alert);
    EXPECT_EQ(verdict(kThePlayer), "perceived") << name;
  }
  cast("scientist");
  drop(SourceKind::Gunshot, 1, {100, 0, 64});
  EXPECT_EQ(verdict(), "perceived");
}

TEST_F(Listening, AMonsterThatWaitsInAScriptHearsNothing) {
  drop(SourceKind::Gunshot, 1, {100, 0, 64});
  for (const char* idle : {"", "sit"}) {
    graphs_ = graphsOf(
        hall()
            .point("monster_zombie", {0, 0, 0}, {{"targetname", "z"}})
            .point("scripted_sequence", {0, 0, 0}, {{"targetname", "s"}, {"m_iszEntity", "z"}, {"m_iszIdle", idle}})
            .site());
    EXPECT_EQ(verdict(), *idle == 0 ? "perceived" : "mask");
  }
  EXPECT_THAT(explainReaction(play(), MonsterId(0), {SourceId(0)}, {}).headline, HasSubstr("waits in a script"));
}

TEST_F(Listening, ATentacleListensOutsideTheVisibleSet) {
  SKIP_WITHOUT_REAL_MAPS();
  graphs_ = graphsOf(loadMapFiles(testing::realFile("half-life/justfight/maps/guts.bsp")).value().site);
  const Vec3 farOff{2609, 1009, -1071};
  scenario_ = {.seconds = 3, .mapMonsters = false, .path = {{{992, -406, -1071}}}};
  drop(SourceKind::Gunshot, 1, raised(farOff, 64));
  for (const auto& [name, expected] :
       {std::pair("monster_zombie", "not-listening"), {"monster_tentacle", "perceived"}}) {
    scenario_.monsters = {{{}, name, farOff}};
    EXPECT_EQ(verdict(), expected) << name;
  }
}

TEST_F(Listening, SlavesAndAlienGruntsRunForCoverAtTheirOwnSpeed) {
  graphs_ = graphsOf(
      hall().box({{200, -64, 0}, {232, 64, 256}}).node({0, 0, 16}).node({216, 200, 16}).node({330, 0, 16}).site());
  drop(SourceKind::Grenade, 1, {-200, 0, 4});
  for (const auto& [name, speed] : {std::pair("alien_slave", 171.89F), {"alien_grunt", 292.23F}}) {
    cast(name);
    EXPECT_THAT(deeds(), Contains(TookCover)) << name;
    EXPECT_NEAR(glm::distance(play().at(15).monsters[0].origin, play().at(16).monsters[0].origin), speed / 10, 0.01)
        << name;
  }
}

TEST_F(Listening, ASoldierTakesCoverUnlessANearerSoundWins) {
  cast("human_grunt");
  drop(SourceKind::Grenade, 1, {-200, 0, 4});
  EXPECT_THAT(deeds(), Contains(FoundNoCover));
  graphs_ = graphsOf(
      hall().box({{200, -64, 0}, {232, 64, 256}}).node({0, 0, 16}).node({216, 200, 16}).node({330, 0, 16}).site());
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Turned, Alerted, TookCover));
  EXPECT_LT(planDistance(play().at(100).monsters[0].origin, {330, 0, 0}), 1);
  EXPECT_EQ(play().at(100).monsters[0].task, Task::InCover);

  drop(SourceKind::Explosion, 1, {100, 0, 4});
  EXPECT_EQ(verdict(), "nearer-won");
  EXPECT_THAT(deeds(), ::testing::Not(Contains(TookCover)));
}

TEST_F(Listening, AHoundeyeWakesAndATentacleStrikes) {
  drop(SourceKind::Noise, 1, {100, 0, 0});
  cast("houndeye", Mood::Asleep);
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Woke, Turned));
  cast("tentacle");
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Turned, Struck));
}

TEST_F(Listening, ABullsquidEatsUnlessItsHullHasNoRoute) {
  cast("bullchicken");
  drop(SourceKind::Gib, 1, {300, 0, 4});
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Alerted, WentToEat, Ate));
  // A gap of 48 lets a human through, but not the large hull.
  graphs_ = graphsOf(hall()
                         .box({{140, -512, 0}, {160, -24, 256}})
                         .box({{140, 24, 0}, {160, 512, 256}})
                         .node({40, 0, 16})
                         .node({260, 0, 16})
                         .site());
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Alerted, FoundNoRoute));
}

TEST_F(Listening, ABreakableStopsOnlyThoseWhoSetOutBeforeItIsBroken) {
  cast("bullchicken");
  drop(SourceKind::Gib, 1, {300, 0, 4});
  graphs_ = graphsOf(hall()
                         .brushEntity("func_breakable", {{140, -512, 0}, {160, 512, 256}})
                         .node({40, 0, 16})
                         .node({260, 0, 16})
                         .site());
  scenario_.uses = {{9, EntityId(1)}};
  EXPECT_THAT(deeds(), Contains(WasStopped));
  scenario_.uses[0].time = 1;
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Alerted, WentToEat, Ate));
}

TEST_F(Listening, ACockroachEatsOnlyWhenHungryAndInTheDark) {
  cast("cockroach");
  drop(SourceKind::Corpse, 1, {200, 0, 4});
  EXPECT_TRUE(play().at(10).monsters[0].smellsFood());
  EXPECT_THAT(deeds(), Contains(Ate));
  scenario_.monsters[0].inLight = true;
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Alerted, StayedInLight));
  scenario_.monsters[0].hungry = false;
  EXPECT_THAT(deeds(), ElementsAre(Perceived, Alerted));
}

TEST_F(Listening, AGuardRemarksOnASmellOnceAMinute) {
  cast("barney");
  scenario_.seconds = 130;
  scenario_.events = {{SourceKind::Garbage, 1, {100, 0, 0}, kGarbage, 384, 200}};
  const senses::Run run = play();
  EXPECT_TRUE(run.at(10).monsters[0].smells());
  EXPECT_FALSE(run.at(10).monsters[0].smellsFood());
  std::vector<Tick> remarks;
  for (const LogEntry& entry : run.log()) {
    if (entry.what == Remarked) remarks.push_back(entry.tick);
  }
  EXPECT_THAT(remarks, ElementsAre(10, 610, 1210));
}

TEST_F(Listening, NotesSayWhatIsGuessed) {
  cast("of_a_mod");
  EXPECT_THAT(play().cast().notes, ElementsAre(HasSubstr("no visibility data"), HasSubstr("monster_of_a_mod")));
}

TEST_F(Listening, WallsDoNotStopAShotAndSneakingGivesTheShareOfFloorInEarshot) {
  graphs_ = graphsOf(hall().box({{200, -64, 0}, {232, 64, 256}}).site());
  cast("zombie");
  const Cast set(graphs_, scenario_);
  EXPECT_THAT(answerWhoHears(set, startOf(set), {400, 0, 0}, 600).headline, HasSubstr("1 monster, 1 through"));
  EXPECT_THAT(answerWhoHears(set, startOf(set), {400, 0, 0}, 200).headline, HasSubstr("0 monsters"));
  // The player cannot even walk within 120 units, of a hall of 4096 by 1024.
  const Answer sneaking = answerSneaking(set, startOf(set));
  EXPECT_NEAR(std::get<double>(sneaking.facts.at(0).value), 3.14 * 120 * 120 / (4096 * 1024), 0.003);
  EXPECT_NEAR(std::get<double>(sneaking.facts.at(5).value), 0.53, 0.03);
}

TEST_F(Listening, OnlyAMonsterInThePlayersVisibleSetListensUnlessInCombat) {
  partVisibilityAt500();
  cast("zombie");
  drop(SourceKind::Gunshot, 1, {100, 0, 0});
  EXPECT_EQ(verdict(), "perceived");
  scenario_.path = {{{600, 0, 0}}};
  EXPECT_EQ(verdict(), "not-listening");
  cast("zombie", Mood::Combat);
  EXPECT_EQ(verdict(), "perceived");
}

TEST(RealVisibility, HoldsEveryClearLineOfSightAndHidesSomething) {
  SKIP_WITHOUT_REAL_MAPS();
  const Cast set(graphsOf(loadMapFiles(testing::realFile("half-life/shl/maps/shl13.bsp")).value().site), {});
  const Graph& graph = *set.setting->graphs->graph(GraphSource::Rebuilt);
  std::size_t hidden = 0;
  for (const GraphNode& from : graph.nodes) {
    const VisibleSet visible(set, {set.leafAt(from.peek)});
    for (const GraphNode& to : graph.nodes) {
      if (visible.holds(set.leafAt(to.peek))) continue;
      ++hidden;
      ASSERT_FALSE(set.site().world.sight(from.peek, to.peek).clear());
    }
  }
  EXPECT_GT(hidden, graph.nodes.size());
}

}  // namespace
}  // namespace nodescope::senses
