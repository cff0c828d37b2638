#include <gmock/gmock.h>

#include <random>
#include <utility>

#include "core/systems/sectors/builder.h"
#include "core/systems/sectors/routing/router.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::sectors::reachable_test {
namespace {

using nodescope::testing::realFile;
using nodescope::testing::realMapsFolder;
using nodescope::testing::TextMap;

constexpr Actor kOnFoot{16, Actor::bitOf(LinkKind::Walk)};
constexpr Bounds kYard{{-400, -128, 0}, {400, 128, 600}};
/// Too high to climb, or to jump from.
constexpr Bounds kTower{{200, -128, 0}, {400, 128, 300}};
constexpr Exact3 kRoof{300, 0, 300};

Arrangement arrangementOf(const FileRef& file) {
  const MapFiles files = loadMapFiles(file).value();
  return {std::make_shared<Scene>(readScene(files.level, files.models))};
}
SectorMap reachableOf(const Arrangement& arrangement) {
  return buildSectors(arrangement, {.reachable = true});
}
SectorMap reachableOf(const TextMap& map) {
  return reachableOf(arrangementOf(map.file()));
}
TextMap yard() {
  return TextMap().room(kYard).point("info_player_start", {-300, 0, 40});
}

bool hasGround(const SectorMap& map, const Exact3& point) {
  return map.groundAt(point, 1, 1).has_value();
}

std::optional<Unfit::Why> whyUnfit(const SectorMap& map, const Exact3& point) {
  for (const Unfit& unfit : map.unfit) {
    if (containsInPlan(unfit.outline, point, 0) && std::abs(unfit.outline[0].z - point.z) < 1) return unfit.why;
  }
  return std::nullopt;
}

Route routeOn(const SectorMap& map, const Router& router, const Exact3& from, const Exact3& to) {
  AStar search;
  const std::optional<Spot> start = map.groundNear(from);
  const std::optional<Spot> goal = map.groundNear(to);
  return start && goal ? router.find(*start, *goal, search) : Route{};
}

double lengthInPlan(const Route& route) {
  double length = 0;
  Exact3 here = route.start.point;
  for (const Leg& leg : route.legs) length += planDistance(std::exchange(here, leg.end), leg.end);
  return length;
}

TEST(ReachableSectors, ARoofAndATrimAreLeftOut) {
  const TextMap text = yard().box(kTower).box({{-400, 112, 120}, {100, 128, 128}});
  const Exact3 trim{0, 120, 128};
  const SectorMap whole = buildSectors(arrangementOf(text.file()), {});
  EXPECT_TRUE(hasGround(whole, kRoof) && hasGround(whole, trim));
  const SectorMap map = reachableOf(text);
  EXPECT_EQ(map.sectors.size(), 1U);
  EXPECT_EQ(whyUnfit(map, kRoof), Unfit::Why::Unreachable);
  EXPECT_EQ(whyUnfit(map, trim), Unfit::Why::NoRoom);
}

TEST(ReachableSectors, ADropLeadsOnlyDown) {
  const TextMap text = TextMap().room(kYard).box({{200, -128, 0}, {400, 128, 150}});
  const SectorMap below = reachableOf(TextMap(text).node({0, 0, 8}));
  EXPECT_FALSE(hasGround(below, {300, 0, 150}));
  EXPECT_TRUE(below.links.empty());
  EXPECT_TRUE(hasGround(reachableOf(TextMap(text).node({300, 0, 158})), {0, 0, 0}));
}

TEST(ReachableSectors, StartsMonstersLandNodesAndTeleportsAreSeeds) {
  const auto keepsRoof = [](const TextMap& text) { return hasGround(reachableOf(text), kRoof); };
  for (const char* name : {"info_player_terrorist", "monster_barney", "monstermaker", "npc_citizen", "info_node"})
    EXPECT_TRUE(keepsRoof(yard().box(kTower).point(name, above(kRoof, 40)))) << name;
  for (const char* name : {"info_node_air", "light"})
    EXPECT_FALSE(keepsRoof(yard().box(kTower).point(name, above(kRoof, 40)))) << name;
  EXPECT_TRUE(keepsRoof(yard()
                            .box(kTower)
                            .point("info_target", above(kRoof, 40), {{"targetname", "up"}})
                            .brushEntity("trigger_teleport", {{0, 0, 0}, {32, 32, 64}}, {{"target", "up"}})));
}

TEST(ReachableSectors, WithoutASeedAllGroundStaysOnWhichTheActorFits) {
  const SectorMap map = reachableOf(TextMap().room(kYard).box(kTower).box({{-400, 112, 120}, {100, 128, 128}}));
  EXPECT_TRUE(hasGround(map, kRoof) && hasGround(map, {0, 0, 0}));
  EXPECT_EQ(whyUnfit(map, {0, 120, 128}), Unfit::Why::NoRoom);
}

TEST(ReachableSectors, AHintKeepsItsLanding) {
  Arrangement arrangement = arrangementOf(yard().box(kTower).file());
  arrangement.addHint({LinkKind::Elevator, {{150, 0, 0}}, kRoof});
  const SectorMap map = reachableOf(arrangement);
  EXPECT_TRUE(map.voidHints.empty());
  EXPECT_TRUE(routeOn(map, Router(map, {}), {-300, 0, 0}, kRoof).found());
}

TEST(ReachableSectors, ObjectsStayAndComeFirstAndAVehicleKeepsTheGroundRoundIt) {
  Arrangement arrangement =
      arrangementOf(yard().box(kTower).brushEntity("func_rotating", {{0, 0, 400}, {24, 24, 416}}).file());
  arrangement.placements[arrangement.addTruck(kRoof, 0)].overturned = true;
  arrangement.hints.clear();
  const SectorMap map = reachableOf(arrangement);
  EXPECT_TRUE(hasGround(map, {8, 8, 416}) && hasGround(map, {300, 100, 300}));
  EXPECT_TRUE(std::ranges::is_partitioned(map.sectors, [](const Sector& each) { return each.ground.body != 0; }));
}

TEST(ReachableSectors, AStaircaseOfNarrowTreadsIsOneSectorAndItsRouteStaysAboveThem) {
  TextMap text = yard();
  for (const float tread : {0.0F, 1.0F, 2.0F, 3.0F}) text.box({{tread * 20, -128, 0}, {400, 128, 16 + tread * 16}});
  const SectorMap map = reachableOf(text);
  ASSERT_EQ(map.sectors.size(), 1U);
  const Route route = routeOn(map, Router(map, kOnFoot), {-300, 0, 0}, {300, 0, 64});
  ASSERT_TRUE(route.found());
  const std::vector<Exact3> track = trackOf(route.start.point, atomsOf(map, route));
  for (std::size_t index = 1; index < track.size(); ++index)
    EXPECT_TRUE(map.collider.isClear(above(track[index - 1], 14), above(track[index], 14))) << index;
}

TEST(ReachableSectors, AStripAlongAWallStaysAndASlotGoes) {
  const SectorMap map = reachableOf(yard()
                                        .brushEntity("func_wall", {{-400, 126, 0}, {400, 128, 8}})
                                        .box({{-400, -128, 0}, {0, -64, 600}})
                                        .box({{20, -128, 0}, {400, -64, 600}}));
  EXPECT_TRUE(hasGround(map, {0, 127, 8}));
  EXPECT_EQ(whyUnfit(map, {10, -100, 0}), Unfit::Why::NoRoom);
}

TEST(ReachableSectors, ANotchStaysIfTheActorNeedsItToGetPastAPost) {
  // The post leaves 30 to the wall, and the notch opposite it is 28 wide.
  const SectorMap map = reachableOf(yard()
                                        .box({{-400, -128, 0}, {-14, -64, 600}})
                                        .box({{14, -128, 0}, {400, -64, 600}})
                                        .box({{-1, -34, 0}, {1, 128, 600}}));
  EXPECT_TRUE(routeOn(map, Router(map, kOnFoot), {-300, 0, 0}, {300, 0, 0}).found());
}

TEST(ReachableSectors, TheCourseKeepsEveryKindOfLink) {
  const SectorMap map = reachableOf(arrangementOf(builtInFile("sample/maps/course.map")));
  for (std::size_t kind = 0; kind < kLinkNames.size(); ++kind)
    EXPECT_GT(std::ranges::count(map.links, static_cast<LinkKind>(kind), &Link::kind), 0) << kLinkNames[kind];
}

struct Lengths {
  double whole = 0;
  double reachable = 0;
};

/// From each land node to three others.
void expectTheSameRoutes(const FileRef& file, Lengths& lengths) {
  const Arrangement arrangement = arrangementOf(file);
  std::vector<Exact3> nodes;
  for (const Entity& entity : arrangement.scene->level->entities) {
    if (entity.className() == "info_node") nodes.emplace_back(entity.origin());
  }
  const SectorMap whole = buildSectors(arrangement, {});
  const SectorMap part = reachableOf(arrangement);
  std::mt19937 random(3);
  for (const Actor& actor : {kOnFoot, Actor{}}) {
    const Router onWhole(whole, actor);
    const Router onPart(part, actor);
    for (std::size_t pair = 0; pair < 3 * nodes.size(); ++pair) {
      const Exact3& to = nodes[random() % nodes.size()];
      const Route old = routeOn(whole, onWhole, nodes[pair / 3], to);
      if (!old.found()) continue;
      const Route now = routeOn(part, onPart, nodes[pair / 3], to);
      ASSERT_TRUE(now.found()) << file.name() << ", pair " << pair;
      // A climb and a longer walk can cost the same, so lengths are only comparable on foot.
      const auto measure = [&](const Route& route) { return actor == kOnFoot ? lengthInPlan(route) : route.cost; };
      EXPECT_LE(measure(now), 1.25 * measure(old) + 32) << file.name() << ", pair " << pair;
      lengths.whole += lengthInPlan(old);
      lengths.reachable += lengthInPlan(now);
    }
  }
}

TEST(ReachableSectors, TheSamplesHaveTheSameRoutesBetweenNodes) {
  Lengths lengths;
  for (const char* sample : {"sample.map", "source_sample.bsp"})
    expectTheSameRoutes(builtInFile(std::string("sample/maps/") + sample), lengths);
  EXPECT_NEAR(lengths.reachable / lengths.whole, 1, 0.005);
}

TEST(ReachableSectors, RealMapsHaveTheSameRoutesBetweenNodes) {
  SKIP_WITHOUT_REAL_MAPS();
  Lengths lengths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "half-life")) {
    if (entry.path().extension() == ".bsp") expectTheSameRoutes(diskFile(entry.path()), lengths);
  }
  for (const char* map : {"dd01_wh", "level1", "snowcomp1"})
    expectTheSameRoutes(realFile(std::string("source/maps/") + map + ".bsp"), lengths);
  EXPECT_NEAR(lengths.reachable / lengths.whole, 1, 0.002);
}

}  // namespace
}  // namespace nodescope::sectors::reachable_test
