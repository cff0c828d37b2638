#include <gmock/gmock.h>

#include <random>

#include "core/nodegraph/builder.h"
#include "core/systems/senses/run.h"
#include "core/systems/senses/system/earshot.h"
#include "core/systems/senses/system/why_not.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::senses {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::TextMap;
using enum Happening;

TextMap hall() {
  return TextMap().room({{-2048, -512, 0}, {2048, 512, 256}});
}

std::shared_ptr<const MapGraphs> graphsOf(const std::shared_ptr<const Site>& site) {
  return std::make_shared<const MapGraphs>(FileRef{}, site, std::nullopt, buildGraph(*site, {}));
}

/// One monster at the origin, and a player who stands far off.
class Listening : public ::testing::Test {
 protected:
  void cast(std::string_view name, Mood mood = Mood::Idle) {
    scenario_.monsters = {{{}, "monster_" + std::string(name), Vec3{0}, 0, mood}};
  }
  void drop(SourceKind kind, double time, Vec3 at) { scenario_.events.push_back(Source::of(kind, time, at)); }
  senses::Run play() const { return senses::Run(Cast(graphs_, scenario_)); }
  Vec3 ears() const { return play().cast().monsters[0].ears(*play().cast().monsters[0].entry.at); }
  std::vector<Happening> deeds() const {
    std::vector<Happening> all;
    const senses::Run run = play();
    for (const LogEntry& entry : run.log()) {
      if (entry.monster) all.push_back(entry.what);
    }
    return all;
  }
  std::string verdict(SourceId source = SourceId(0), std::optional<Tick> tick = {}) const {
    return std::get<std::string>(explainReaction(play(), MonsterId(0), source, tick).facts.at(0).value);
  }

  std::shared_ptr<const MapGraphs> graphs_ = graphsOf(hall().site());
  Scenario scenario_{.seconds = 10, .path = {{{-2000, 0, 0}}}};
};

TEST_F(Listening, AnEventIsAudibleUntilTheSweepAndNotItsExpiry) {
  cast("zombie");
  // It expires at 1.4. Sweeps come at 1, 1.3 and 1.6.
  drop(SourceKind::Gunshot, 1.1, {100, 0, 64});
  const senses::Run run = play();
  EXPECT_FALSE(run.at(10).monsters[0].hears());
  EXPECT_TRUE(run.at(15).monsters[0].hears());
  EXPECT_FALSE(run.at(16).monsters[0].hears());
  EXPECT_EQ(verdict(SourceId(0), 10), "not-yet");
  EXPECT_EQ(verdict(SourceId(0), 16), "swept");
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
    EXPECT_THAT(explainReaction(play(), MonsterId(0), SourceId(1), {}).headline, HasSubstr(" 1 unit"));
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
  EXPECT_THAT(explainReaction(play(), MonsterId(0), SourceId(0), {}).headline, HasSubstr("schedule"));
}

TEST_F(Listening, AFullPoolDropsAGunshot) {
  cast("zombie");
  for (int gib = 0; gib < 63; ++gib) drop(SourceKind::Gib, 0, {1000, 0, 0});
  drop(SourceKind::Gunshot, 2, {100, 0, 0});
  EXPECT_EQ(verdict(SourceId(63)), "pool-full");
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
  EXPECT_EQ(verdict({}), "range");
  scenario_.path[1].gait = Gait::Run;
  EXPECT_EQ(verdict({}), "perceived");
  scenario_.silent = true;
  EXPECT_EQ(verdict({}), "range");
}

TEST_F(Listening, IdleScientistsAndGuardsIgnoreFootstepsButNotShots) {
  scenario_.path = {{{-200, 0, 0}}, {{200, 64, 0}, Gait::Run}};
  for (const char* name : {"scientist", "barney"}) {
    cast(name);
    EXPECT_EQ(verdict({}), "mask") << name;
    EXPECT_THAT(explainReaction(play(), MonsterId(0), {}, {}).headline, HasSubstr("while it is idle"));
    cast(name, Mood::Alert);
    EXPECT_EQ(verdict({}), "perceived") << name;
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
  EXPECT_THAT(explainReaction(play(), MonsterId(0), SourceId(0), {}).headline, HasSubstr("waits in a script"));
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
  // One plane parts leaf 1, where x > 500, from leaf 2, and each sees only itself.
  Level level = *graphs_->site()->level;
  const auto root = static_cast<HullRef>(level.hullNodes.size());
  const HullRef rest = level.models[0].roots[0];
  level.hullNodes.push_back({{{1, 0, 0}, 500, 0}, {rest, rest}});
  level.models[0].roots[0] = root;
  const std::string rows{1, 2};
  level.visibility =
      std::make_shared<const Visibility>(std::vector<Visibility::Children>(level.hullNodes.size(), {-2, -3}),
                                         std::vector{-1, 0, 1}, Bytes(asBytes(rows).begin(), asBytes(rows).end()));
  graphs_ = graphsOf(std::make_shared<const Site>(std::make_shared<const Level>(level), graphs_->site()->profile));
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
  const Graph& graph = *set.graphs->graph(GraphSource::Rebuilt);
  std::size_t hidden = 0;
  for (const GraphNode& from : graph.nodes) {
    const VisibleSet visible(set, set.leafAt(from.peek));
    for (const GraphNode& to : graph.nodes) {
      if (visible.holds(set.leafAt(to.peek))) continue;
      ++hidden;
      ASSERT_FALSE(set.site().world.sight(from.peek, to.peek).clear());
    }
  }
  EXPECT_GT(hidden, graph.nodes.size());
}

Scenario randomScenario(unsigned seed) {
  std::mt19937 random(seed);
  const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
  const auto anywhere = [&] { return Vec3{below(1800) - 900, below(800) - 400, 0}; };
  Scenario scenario{.seconds = 25, .frameRate = 10 + below(200), .maxPlayers = 1 + below(8)};
  for (const char* name : {"barney", "bullchicken", "cockroach", "human_grunt", "tentacle"}) {
    scenario.monsters.push_back({{}, std::string("monster_") + name, anywhere()});
  }
  for (int point = 0; point < 8; ++point)
    scenario.path.push_back({anywhere(), static_cast<Gait>(below(3)), 0, static_cast<Action>(below(9))});
  for (int event = below(400); event > 0; --event)
    scenario.events.push_back(Source::of(static_cast<SourceKind>(below(9)), below(2400) / 100.0, anywhere()));
  return scenario;
}

TEST_F(Listening, TheListsPartitionThePoolAndScrubbingEqualsPlaying) {
  graphs_ = graphsOf(
      hall().box({{200, -64, 0}, {232, 64, 256}}).node({0, 0, 16}).node({216, 200, 16}).node({330, 0, 16}).site());
  for (unsigned seed = 0; seed < 12; ++seed) {
    scenario_ = randomScenario(seed);
    const senses::Run run = play();
    for (Moment now = startOf(run.cast()); now.tick <= run.cast().ticks(); advance(run.cast(), now, nullptr)) {
      const std::vector<Pool::Slot> active = now.pool.activeList();
      const std::vector<Pool::Slot> free = now.pool.freeList();
      std::set<Pool::Slot> all(active.begin(), active.end());
      all.insert(free.begin(), free.end());
      ASSERT_TRUE(all.size() == 64 && active.size() + free.size() == 64) << seed;
      ASSERT_TRUE(run.at(now.tick) == now) << seed << " at " << now.tick;
    }
    EXPECT_TRUE(loadScenario(testing::textFile("a.scenario", encodeScenario(scenario_))).value() == scenario_) << seed;
  }
}

TEST(Scenarios, AMistakeIsNamedByItsLineOrItsKey) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"{\n\"version\": 1,\n\"events\": [}", "line 3"},
      {"{}", "\"version\" is missing"},
      {R"({"version": 3})", "newer"},
      {R"({"version": 1, "second": 5})", "\"second\" is not a key"},
      {R"({"version": 1, "seconds": 1e9})", "\"seconds\" must be"},
      {R"({"version": 1, "events": [{"kind": "gib", "time": 1}]})", "\"events[0].at\" is missing"},
      {R"({"version": 1, "events": [{"kind": "gong", "time": 1, "at": [0, 0, 0]}]})",
       "\"events[0].kind\" must be one of"},
      {R"({"version": 1, "player": {"path": [{"at": [0, 0]}]}})", "\"player.path[0].at\" must be a point"}};
  for (const auto& [text, cause] : cases) {
    const Result<Scenario> scenario = loadScenario(testing::textFile("a.scenario", text));
    ASSERT_FALSE(scenario) << text;
    EXPECT_THAT(scenario.error().message(), ::testing::AllOf(HasSubstr("a.scenario"), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace nodescope::senses
