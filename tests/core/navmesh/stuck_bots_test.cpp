#include "core/systems/navmesh/bots/stuck_places.h"
#include "core/systems/navmesh/system/navmesh_system.h"
#include "tests/core/navmesh/trouble_fixture.h"
#include "tests/support/model_writer.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

std::string obstacleEastOfTheMiddle(const TextMap& map, Vec3 feet = {0, 0, 0.1F}) {
  const auto site = map.site();
  const Space space(*site->level, site->models, &site->profile);
  return describeObstacle(space, obstacleAhead(space, feet, feet + Vec3{200, 0, 0}));
}

TEST(Obstacles, AreToldApart) {
  const Bounds across{{30, -210, 0}, {60, 210, 400}};
  EXPECT_EQ(obstacleEastOfTheMiddle(hall().box(across, "clip")), "a clip brush at 30 0 0");
  EXPECT_EQ(obstacleEastOfTheMiddle(hall().box(across)), "a wall");
  EXPECT_EQ(obstacleEastOfTheMiddle(hall().brushEntity("func_wall", across)), "a wall of func_wall (*1)");
  EXPECT_EQ(obstacleEastOfTheMiddle(hall().box({{30, -210, 0}, {200, 210, 66}})), "a ledge 66 high");
  EXPECT_EQ(obstacleEastOfTheMiddle(hall().box({{30, -210, 48}, {200, 210, 400}})),
            "a low ceiling, 48 above the floor");
  EXPECT_EQ(obstacleEastOfTheMiddle(hall().box({{30, 8, 0}, {60, 210, 400}})), "a corner");
  EXPECT_EQ(obstacleEastOfTheMiddle(hall().box({{30, 10, 0}, {40, 210, 400}}).box({{30, -210, 0}, {40, -10, 400}})),
            "a window or gap that is too small for a player");
  EXPECT_EQ(obstacleEastOfTheMiddle(hall().box({{-410, -210, 0}, {10, 210, 150}}).point("light", {0, 0, 300}),
                                    {0, 0, 150.1F}),
            "a gap with a fall of 150");
}

std::string obstacleInSourceYard(const std::function<void(VbspWriter&)>& furnish) {
  VbspWriter map;
  furnish(map);
  map.addModel(std::to_array<Block>({{{{-512, -512, -16}, {512, 512, 0}}}}));
  map.addEntity({{"classname", "worldspawn"}});
  const auto folder = std::make_shared<MemorySource>();
  folder->add("mod/maps/a.bsp", map.write());
  folder->add("mod/models/fence.phy", phyOf({{-4, -200, 0}, {4, 200, 128}}));
  const MapFiles files = loadMapFiles({folder, "mod/maps/a.bsp"}).value();
  const Space space(*files.level, files.models, nullptr);
  return describeObstacle(space, obstacleAhead(space, {0, 0, 0.1F}, {200, 0, 0.1F}));
}

TEST(Obstacles, APropAndASteepHillAreNamed) {
  EXPECT_EQ(obstacleInSourceYard([](VbspWriter& map) {
              map.addStaticProp({{34, 0, 0}, {}, 1, "models/fence.mdl"});
            }),
            "the prop models/fence.mdl");
  EXPECT_EQ(obstacleInSourceYard([](VbspWriter& map) {
              map.addHill({{24, -200, 0}, {124, 200, 0}}, Vec3{0.4F}, [](Vec2 share) { return 200 * share.x; });
            }),
            "a slope that is too steep");
}

TEST(Obstacles, AThinBarIsNoClipBrush) {
  EXPECT_THAT(obstacleEastOfTheMiddle(hall().box({{30, 1, 0}, {31, 2, 400}})), ::testing::Not(HasSubstr("clip")));
}

TEST(StuckBots, APlaceNamesItsObstacleItsSenderAndACure) {
  const Answer answer = botCase("clip-fence-in-area/fence.map")->ask("bots", {}).value();
  ASSERT_EQ(answer.tables.at(0).rows.size(), 1U);
  EXPECT_THAT(answer.tables[0].rows[0].cells,
              ElementsAre(::testing::_, "200", ::testing::_, StartsWith("a clip brush at "), "area 6",
                          HasSubstr("remove the clip brush")));
  EXPECT_EQ(factIn<std::string>(answer, "places.0.kind"), "clip");
  EXPECT_EQ(factIn<double>(answer, "places.0.gaveUp"), 200);
}

void expectExactReplays(const NavigationSystem& system, std::size_t count) {
  const View& view = dynamic_cast<const NavMeshSystem&>(system).view();
  for (const Trip& trip : runCrowd(*view.space, *view.network, count, kUsualSeed)) {
    const FollowUp replay = replayOf(trip);
    const Answer run = system.ask(replay.question, replay.arguments).value();
    EXPECT_EQ(factIn<bool>(run, "arrived"), trip.outcome == navmesh::Outcome::Arrived);
    EXPECT_FLOAT_EQ(static_cast<float>(factIn<double>(run, "seconds")), trip.seconds);
    EXPECT_THAT(run.path,
                ::testing::IsSupersetOf(std::span(trip.stuckAt).last(std::min<std::size_t>(trip.stuckAt.size(), 3))));
  }
}

TEST(StuckBots, AReplayIsTheSameRunAndPlaysInGameTime) {
  const SystemPtr system = botCase("clip-fence-in-area/fence.map");
  expectExactReplays(*system, 6);
  const Answer crowd = system->ask("bots", {{"count", "6"}}).value();
  ASSERT_EQ(crowd.tables.size(), 2U);
  for (const Table& table : crowd.tables) {
    const FollowUp replay = table.rows.at(0).followUp.value();
    const Answer run = system->ask(replay.question, replay.arguments).value();
    EXPECT_THAT(run.cause, AllOf(HasSubstr("a clip brush"), HasSubstr("area 6")));
    EXPECT_THAT(run.notes, ElementsAre("It tried ten paths."));
    EXPECT_EQ(run.drawing.clock.value().places.size(), run.drawing.steps.size());
    EXPECT_TRUE(std::ranges::is_sorted(run.drawing.clock->milestones, {}, &GameClock::Milestone::step));
  }
}

TEST(StuckBots, ABotJumpsASillOnItsWayDownALadder) {
  const TextMap map = hallWithLadder().box({{224, -210, 240}, {232, 210, 263}});
  const Answer run = withMeshOf(map, hallWithLadder())->ask("follow", {{"from", "350,0,240"}, {"to", "0,0,0"}}).value();
  EXPECT_TRUE(factIn<bool>(run, "arrived"));
  EXPECT_EQ(factIn<double>(run, "stuckSeconds"), 0);
}

TEST(MeshFindings, AClipFenceIsOneProblemThatNamesTheAreaAndTheBrush) {
  const std::vector<Cause> causes = groupByCause(botCase("clip-fence-in-area/fence.map")->findings());
  ASSERT_EQ(causes.size(), 1U);
  EXPECT_EQ(causes[0].severity, Severity::Error);
  EXPECT_EQ(causes[0].root().message, "Area 6 lies across a clip brush at 8 0 0.");
  EXPECT_EQ(causes[0].effects.at(1).code, "bots-stick");
  EXPECT_EQ(causes[0].effects[1].followUp.value().question, "follow");
}

TEST(MeshFindings, OnlyWhatPartsAnAreaBlocksIt) {
  const auto blocked = [](const TextMap& map) { return findingsWithCode(*withMeshOf(map, hall()), "area-blocked"); };
  EXPECT_THAT(blocked(hall().box({{105, -210, 0}, {110, 210, 50}}, "clip")), IsEmpty());
  EXPECT_THAT(blocked(hall().box({{105, -20, 0}, {145, 20, 400}}, "clip")), IsEmpty());
  EXPECT_THAT(blocked(hall().box({{105, -210, 0}, {110, 3, 400}}).box({{105, 41, 0}, {110, 210, 400}})), IsEmpty());
  EXPECT_THAT(blocked(hall().box({{105, -210, 0}, {110, 210, 400}}).point("light", {200, 0, 99})).at(0).message,
              HasSubstr("lies across a wall"));
}

TEST(MeshFindings, ALadderThatFacesTheWrongWayIsBlamedForTheTeamAndTheRoute) {
  const SystemPtr system = botCase("ladder-faces-wrong-way/ladder.map");
  const std::vector<Cause> causes = groupByCause(system->findings());
  ASSERT_EQ(causes.size(), 1U);
  EXPECT_THAT(causes[0].root().message, AllOf(HasSubstr("ladder 0 to face east"), HasSubstr("no wall behind it")));
  const Finding team = findingsWithCode(*system, "team-cut-off").at(0);
  EXPECT_EQ(team.severity, Severity::Error);
  EXPECT_THAT(team.message, HasSubstr("of the counter-terrorists to where the terrorists spawn"));
  EXPECT_THAT(system->ask("route", team.followUp.value().arguments).value().notes,
              ElementsAre(HasSubstr("ladder 0 to face east")));
}

TEST(MeshFindings, EachTeamMustReachWhatItNeeds) {
  const TextMap ledge = hall().box({{210, -210, 0}, {410, 210, 100}}).point("info_player_deathmatch", {300, 0, 136});
  const auto unreachable = [&](std::string_view objective) {
    return findingsWithCode(*openMesh(TextMap(ledge).point(objective, {300, 100, 110})).value(),
                            "objective-unreachable");
  };
  EXPECT_THAT(unreachable("hostage_entity").at(0).message, HasSubstr("of the counter-terrorists to hostage_entity"));
  EXPECT_THAT(unreachable("info_bomb_target").at(0).message, HasSubstr("of the counter-terrorists"));
  EXPECT_THAT(unreachable("func_escapezone"), IsEmpty());
  // The terrorists can jump down, so the teams still meet.
  EXPECT_EQ(findingsWithCode(*openMesh(ledge).value(), "team-cut-off").at(0).severity, Severity::Warning);
}

TEST(MeshFindings, ADeadlyFallIsNoRoute) {
  const TextMap tower = hall(800).box({{210, -210, 0}, {410, 210, 600}}).point("info_player_deathmatch", {300, 0, 636});
  const SystemPtr joined = openMesh(tower)
                               .value()
                               ->changed({"connect", {{"from", "230,0,600"}, {"to", "190,0,0"}, {"ways", "one"}}})
                               .value();
  const std::vector<Finding> found = findingsWithCode(*joined, "team-cut-off");
  ASSERT_EQ(found.size(), 2U);
  for (const Finding& each : found) EXPECT_EQ(each.severity, Severity::Error);
}

TEST(MeshFindings, WithoutTheMapNothingIsClaimedThatALadderCouldExplain) {
  EXPECT_THAT(botCase("nav-alone-false-island/alone/ledge.nav")->findings(), IsEmpty());
  Mesh level;
  level.areas = {{{{0, 0, 0}, {100, 100, 0}}, 1}, {{{150, 0, 0}, {250, 100, 0}}, 2}};
  EXPECT_EQ(findingsWithCode(*meshInFile(binaryFile("a.nav", encodeNav(level))), "mesh-island").size(), 1U);
}

TEST(MeshFindings, ADegenerateAreaIsNamed) {
  const std::vector<Finding> found = botCase("nav-degenerate-area/two.nav")->findings();
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].message, "Area 2 is degenerate: it measures 100 by -50.");
}

TEST(MeshFindings, CanBeCancelledWhileTheBotsRun) {
  std::atomic<bool> cancelled = false;
  const Progress progress{[&](std::string_view task, float) { cancelled = cancelled || task == "Bots"; }, &cancelled};
  EXPECT_THROW(botCase("clip-fence-in-area/fence.map")->findings(progress), Cancelled);
}

TEST(RealStuckBots, TheMansionsWindowIsAFindingAndEveryRunReplays) {
  SKIP_WITHOUT_REAL_MAPS();
  const SystemPtr system = meshInFile(realFile("counter-strike/maps/cs_mansion.bsp"));
  const Finding window = system->findings().at(0);
  EXPECT_EQ(window.severity, Severity::Warning);
  EXPECT_THAT(window.message, AllOf(StartsWith("47 of 200 bots stick at a window"), HasSubstr("area 960 to area 124")));
  expectExactReplays(*system, kUsualCrowd);
}

TEST(RealStuckBots, SoundMapsStayQuiet) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const char* map : {"fy_iceworld", "fy_snow", "aim_map_2010", "awp_india", "de_dust2_long", "mini_dust2"})
    EXPECT_THAT(meshInFile(realFile(std::string("counter-strike/maps/") + map + ".bsp"))->findings(), IsEmpty()) << map;
}

}  // namespace
}  // namespace nodescope::testing
