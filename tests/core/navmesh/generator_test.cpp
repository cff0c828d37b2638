#include "core/systems/navmesh/bots/bot.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "core/systems/navmesh/meshing/comparison.h"
#include "core/workspace/map_files.h"
#include "tests/core/navmesh/mesh_fixture.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;
using ::testing::HasSubstr;

TEST(MeshGenerator, AnEmptyHallIsOneAreaWithASpotInEachCorner) {
  const Meshed meshed(hall());
  ASSERT_EQ(meshed.made.network.size(), 1U);
  const Area& area = meshed.made.network.mesh.areas[0];
  EXPECT_EQ(Vec2(area.low), Vec2(-400, -200));
  EXPECT_EQ(Vec2(area.high), Vec2(400, 200));
  ASSERT_EQ(area.spots.size(), 4U);
  EXPECT_EQ(Vec2(area.spots[1].position), Vec2(387.5F, -187.5F));
  EXPECT_EQ(area.spots[1].flags, Spot::kInCover);
}

TEST(MeshGenerator, ALongCorridorIsCutAndGivesSniperSpots) {
  const Meshed meshed(TextMap().room({{-910, -60, 0}, {910, 60, 200}}).point("info_player_start", {0, 0, 36}));
  for (const Area& area : meshed.made.network.mesh.areas) EXPECT_LE(area.size().x, 3.01F * area.size().y);
  EXPECT_EQ(meshed.made.network.area(meshed.areaAt({-890, 0, 1})).spots.at(0).flags,
            Spot::kInCover | Spot::kIdealSniper);
  EXPECT_EQ(meshed.made.network.area(meshed.areaAt({10, 0, 1})).encounters.size(), 2U);
}

TEST(MeshGenerator, RefusedStepsHaveTheirReasons) {
  EXPECT_GT(Meshed(hall()).refusals(Refusal::Wall), 0);
  EXPECT_EQ(Meshed(hall()).refusals(Refusal::TooHigh), 0);
  EXPECT_GT(Meshed(hall().box({{10, -210, 0}, {410, 210, 70}})).refusals(Refusal::TooHigh), 0);
  EXPECT_GT(Meshed(hallWithLadder()).refusals(Refusal::TooFar), 0);
}

TEST(MeshGenerator, ALedgeGetsAOneWayDrop) {
  const Meshed meshed(hall().box({{10, -210, 0}, {410, 210, 100}}), {.seeds = {{200, 0, 110}}});
  const AreaIndex top = meshed.areaAt({30, 0, 101});
  const AreaIndex bottom = meshed.areaAt({-30, 0, 1});
  ASSERT_TRUE(top && bottom);
  EXPECT_NE(meshed.made.network.linkBetween(top, bottom), nullptr);
  EXPECT_EQ(meshed.made.network.linkBetween(bottom, top), nullptr);
}

TEST(MeshGenerator, OnlyTheBoxIsStoppedByClipBrushesAndTightGaps) {
  const auto gap = [](float width) {
    return hall().box({{5, -210, 0}, {20, 3, 400}}).box({{5, 3 + width, 0}, {20, 210, 400}});
  };
  for (const TextMap& map : {hall().box({{5, -210, 0}, {20, 210, 400}}, "clip"), gap(28)}) {
    EXPECT_TRUE(Meshed(map).areaAt({200, 0, 1}));
    EXPECT_FALSE(Meshed(map, {Sampling::Box}).areaAt({200, 0, 1}));
  }
  EXPECT_TRUE(Meshed(gap(48), {Sampling::Box}).areaAt({200, 0, 1}));
}

TEST(MeshGenerator, DoorsLetTheFloodThroughAndOtherModsClassesAreNotSolid) {
  const Bounds wall{{5, -210, 0}, {20, 210, 400}};
  EXPECT_TRUE(Meshed(hall().brushEntity("func_door", wall)).areaAt({200, 0, 1}));
  EXPECT_TRUE(Meshed(hall().brushEntity("func_nobuild", wall)).areaAt({200, 0, 1}));
  EXPECT_FALSE(Meshed(hall().brushEntity("func_wall", wall)).areaAt({200, 0, 1}));
}

TEST(MeshGenerator, SaysWhyItCannotStartOrEnd) {
  EXPECT_THAT(openMesh(TextMap().room({{0, 0, 0}, {200, 200, 200}})).error().cause, HasSubstr("no spawn point"));
  EXPECT_THAT(
      openMesh(TextMap().box({{-200, -200, -16}, {200, 200, 0}}).point("info_player_start", {0, 0, 36})).error().cause,
      HasSubstr("leaks"));
  const std::atomic<bool> stop = true;
  EXPECT_THROW(static_cast<void>(openMesh(hall(), {}, {{}, &stop})), Cancelled);
}

TEST(MeshGenerator, RefusesFloorFarOutsideTheWorld) {
  const auto site =
      TextMap().room({{-3000, -60, 0}, {3000, 60, 200}}).point("info_player_start", {-2950, 0, 36}).site();
  Level damaged = *site->level;
  damaged.models.front().bounds.high.x = -2900;
  const Space space(damaged, site->models, &site->profile);
  for (const Sampling sampling : {Sampling::Exact, Sampling::Box}) {
    const auto made = catchErrors([&] { return generate(space, {sampling}); });
    ASSERT_FALSE(made);
    EXPECT_THAT(made.error().cause, HasSubstr("far outside the world"));
  }
}

BotRun runAcross(const Meshed& meshed, Vec3 from, Vec3 to) {
  BotRun run = runBot(meshed.space, meshed.made.network, from, to, {CostModel::Fastest}, 7);
  for (std::size_t index = 1; index < run.frames.size(); ++index) {
    const Body& body = run.frames[index].body;
    EXPECT_TRUE(meshed.space.fits(body.feet, body.stance));
    EXPECT_LE(planDistance(body.feet, run.frames[index - 1].body.feet), 28);
  }
  return run;
}

template <class Test>
bool ever(const BotRun& run, Test test) {
  return std::ranges::any_of(run.frames, test);
}

TEST(Bots, CrouchUnderALowCeiling) {
  const Meshed meshed(hallWithCrawlway());
  EXPECT_TRUE(meshed.made.network.area(meshed.areaAt({10, 10, 1})).has(attribute::kCrouch));
  const BotRun run = runAcross(meshed, {-300, 0, 0}, {300, 0, 0});
  EXPECT_EQ(run.outcome, Outcome::Arrived);
  EXPECT_FALSE(ever(run, [](const BotFrame& frame) { return frame.stuck; }));
}

TEST(Bots, CrouchJumpOntoALedge) {
  const BotRun run = runAcross(
      Meshed(hall().box({{20, -210, 0}, {410, 210, 40}}).box({{223, -210, 40}, {410, 210, 94}}), {Sampling::Box}),
      {-300, 0, 0}, {350, 0, 94});
  EXPECT_EQ(run.outcome, Outcome::Arrived);
  EXPECT_FALSE(ever(run, [](const BotFrame& frame) { return frame.stuck; }));
}

TEST(Bots, ClimbLaddersBothWays) {
  const Meshed meshed(hallWithLadder());
  for (const BotRun& run :
       {runAcross(meshed, {-300, 90, 0}, {350, -90, 240}), runAcross(meshed, {350, -90, 240}, {-300, 90, 0})}) {
    EXPECT_EQ(run.outcome, Outcome::Arrived);
    EXPECT_TRUE(ever(run, [](const BotFrame& frame) { return frame.body.onLadder; }));
    EXPECT_FALSE(ever(run, [](const BotFrame& frame) { return frame.stuck; }));
  }
}

TEST(Bots, StickAtAClipBrushTheSameWayEachTime) {
  const Meshed meshed(hall().box({{5, -210, 0}, {20, 210, 400}}, "clip"));
  const BotRun run = runAcross(meshed, {-300, 0, 0}, {300, 0, 0});
  EXPECT_EQ(run.outcome, Outcome::GaveUp);
  EXPECT_GT(run.paths.size(), 1U);
  EXPECT_TRUE(ever(run, [](const BotFrame& frame) { return frame.stuck; }));
  EXPECT_EQ(runAcross(meshed, {-300, 0, 0}, {300, 0, 0}).frames.back().body.feet, run.frames.back().body.feet);
}

TEST(Bots, CostsFollowTheModel) {
  Mesh mesh;
  mesh.areas = {{{{0, 0, 190}, {100, 100, 190}, 190, 190}, 1}, {{{100, 0, 0}, {200, 100, 0}}, 2, attribute::kCrouch}};
  mesh.areas[0].connections[East] = {2};
  const Network network(mesh);
  const Link& link = network.linksOf(AreaIndex(0))[0];
  const auto cost = [&](const Costs& costs) { return costs.of(network, AreaIndex(0), link).value_or(-1); };
  const float damage = 0.2178F * 190 - 26;
  EXPECT_FLOAT_EQ(cost({}), 21 * link.length);
  EXPECT_FLOAT_EQ(cost({CostModel::Fastest}), 21 * link.length);
  EXPECT_FLOAT_EQ(cost({CostModel::Safest}), 6 * link.length + 100 * damage * damage);
  EXPECT_EQ(cost({CostModel::Safest, 20}), -1);
}

struct RealPair {
  explicit RealPair(const std::string& path)
      : files(loadMapFiles(realFile(path + ".bsp")).value()),
        space(*files.level, files.models, files.site ? &files.site->profile : nullptr),
        stored(loadNav(realFile(path + ".nav")).value()) {}
  MapFiles files;
  Space space;
  Network stored;
};

TEST(RealMeshes, ThreeMapsMatchExactlyAndBotsArriveOnThem) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const auto& [name, seed] : {std::pair("fy_iceworld", Vec3{0, -1216, -191}),
                                   {"fy_pool_day", {-200, 897, 40}},
                                   {"fy_snow", {128, 864, -211}}}) {
    SCOPED_TRACE(name);
    const RealPair pair(std::string("counter-strike/maps/") + name);
    const Network made = generate(pair.space, {Sampling::Exact, {seed}, false}).network;
    const navmesh::Comparison result = compare(pair.stored, made);
    EXPECT_TRUE(result.sameMesh());
    EXPECT_TRUE(std::ranges::equal(pair.stored.mesh.areas, made.mesh.areas, {}, &Area::id, &Area::id));
    EXPECT_EQ(made.spotCount(), pair.stored.spotCount());
    EXPECT_TRUE(result.sniperFlags.isFull());
    EXPECT_GT(result.sightings.share(), 0.99);
    EXPECT_GT(result.approaches.share(), 0.9);
    EXPECT_GE(std::ranges::count(runCrowd(pair.space, made, 200, 1), Outcome::Arrived, &Trip::outcome), 190);
  }
}

TEST(RealMeshes, TheOtherMapsAgreeFromTheirBestSpawn) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const auto& [name, seed] : {std::pair("aim_map_2010", Vec3{565, -439, -422}),
                                   {"awp_india", {-320, 960, 65}},
                                   {"awp_map_32b", {-768, -960, -475}},
                                   {"cs_1337_assault", {-384, 2352, 177}},
                                   {"cs_mansion", {-448, -584, 233}},
                                   {"de_dust2_long", {596, 744, 41}},
                                   {"mini_dust2", {576, 1280, 65}},
                                   {"tfc_orange", {255, -687, -341}}}) {
    const RealPair pair(std::string("counter-strike/maps/") + name);
    Options options = findBestOptions(pair.space, pair.stored, {seed});
    options.quick = true;
    EXPECT_GE(compare(pair.stored, generate(pair.space, options).network).rectangles.share(), 0.9) << name;
  }
}

TEST(RealMeshes, BoxSamplingCoversSourceMeshes) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const char* name : {"fy_iceworld", "gg_creepyvan", "gg_fy_funtimes", "gg_underworks"}) {
    const RealPair pair(std::string("counter-strike-source/maps/") + name);
    EXPECT_GE(
        compare(pair.stored, generate(pair.space, {.sampling = Sampling::Box, .quick = true}).network).floorCovered,
        0.85)
        << name;
  }
}

}  // namespace
}  // namespace nodescope::testing
