#include <random>
#include <set>
#include "tests/core/senses/listening.h"
#include "tests/support/test_files.h"

namespace nodescope::senses {
namespace {

using ::testing::HasSubstr;

Scenario randomScenario(unsigned seed) {
  std::mt19937 random(seed);
  const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
  const auto anywhere = [&] { return Vec3{below(1800) - 900, below(800) - 400, 0}; };
  Scenario scenario{.seconds = 25, .frameRate = 10 + below(200), .maxPlayers = 1 + below(8), .light = seed % 4 != 0};
  for (const char* name : {"barney", "bullchicken", "cockroach", "human_grunt", "tentacle"}) {
    scenario.monsters.push_back({{}, std::string("monster_") + name, anywhere()});
  }
  for (int point = 0; point < 8; ++point)
    scenario.path.push_back({anywhere(), static_cast<Gait>(below(3)), 0, static_cast<Action>(below(9))});
  // A second player goes round the wall, and fires beside the cockroach.
  const PlayerId other(1 + below(3));
  scenario.path.push_back({.at = {160, 0, 0}, .player = other});
  scenario.path.push_back({.at = {280, 0, 0}, .course = Course::Floor, .player = other});
  scenario.path.push_back({.at = *scenario.monsters[2].at, .action = Action::LoudShot, .player = other});
  for (int event = below(400); event > 0; --event)
    scenario.events.push_back(Source::of(static_cast<SourceKind>(below(9)), below(2400) / 100.0, anywhere()));
  for (const int entity : {1, 2, 3}) scenario.uses.push_back({below(2400) / 100.0, EntityId(entity)});
  return scenario;
}

TEST_F(Listening, TheListsPartitionThePoolAndScrubbingEqualsPlaying) {
  graphs_ = graphsOf(
      hall()
          .point("monstermaker", {0, 200, 40}, {{"monstertype", "monster_houndeye"}})
          .point("env_explosion", {-300, 0, 40}, {{"targetname", "boom"}, {"spawnflags", "2"}})
          .brushEntity("func_breakable", {{-1500, 0, 0}, {-1468, 32, 32}}, {{"target", "boom"}, {"delay", "0.5"}})
          .box({{200, -64, 0}, {232, 64, 256}})
          .node({0, 0, 16})
          .node({216, 200, 16})
          .node({330, 0, 16})
          .site());
  std::set<Happening> seen;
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
    for (const LogEntry& entry : run.log()) seen.insert(entry.what);
    EXPECT_TRUE(loadScenario(testing::textFile("a.scenario", encodeScenario(scenario_))).value() == scenario_) << seed;
  }
  EXPECT_THAT(seen, ::testing::IsSupersetOf({Happening::Used, Happening::Appeared, Happening::Fled}));
}

TEST(Scenarios, OnlyWhatVersion1LacksMakesAFileVersion2) {
  const auto isVersion2 = [](const Scenario& scenario) {
    return encodeScenario(scenario).find("\"version\": 2") != std::string::npos;
  };
  EXPECT_FALSE(isVersion2({.maxPlayers = 4, .path = {{}, {}}}));
  EXPECT_TRUE(isVersion2({.light = true}));
  EXPECT_TRUE(isVersion2({.path = {{.course = Course::Floor}}}));
  EXPECT_TRUE(isVersion2({.path = {{.player = PlayerId(1)}}}));
  EXPECT_TRUE(isVersion2({.uses = {{1, EntityId(1)}}}));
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
      {R"({"version": 1, "player": {"path": [{"at": [0, 0]}]}})", "\"player.path[0].at\" must be a point"},
      {R"({"version": 2, "player": {"path": [{"at": [0, 0, 0], "way": "air"}]}})",
       "\"player.path[0].way\" must be one of"},
      {R"({"version": 2, "uses": [{"time": 1}]})", "\"uses[0].entity\" is missing"},
      {R"({"version": 2, "otherPlayers": [{"number": 33, "path": []}]})", "\"otherPlayers[0].number\" must be"},
      {R"({"version": 2, "otherPlayers": [{"number": 2, "path": [{"at": [0, 0, 0]}]}, {"number": 2, "path": []}]})",
       "is that of another player"}};
  for (const auto& [text, cause] : cases) {
    const Result<Scenario> scenario = loadScenario(testing::textFile("a.scenario", text));
    ASSERT_FALSE(scenario) << text;
    EXPECT_THAT(scenario.error().message(), ::testing::AllOf(HasSubstr("a.scenario"), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace nodescope::senses
