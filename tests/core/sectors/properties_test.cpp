#include <gmock/gmock.h>

#include <map>
#include <random>
#include <set>

#include "core/systems/sectors/build/steps.h"
#include "core/systems/sectors/builder.h"
#include "core/systems/sectors/routing/router.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::sectors {
namespace {

using namespace nodescope::testing;

/// Several welds, which is what merging may add up to.
constexpr double kSlack = 0.3;

double perimeterOf(Outline outline) {
  double length = 0;
  for (std::size_t corner = 0; corner < outline.size(); ++corner)
    length += planDistance(outline[corner], after(outline, corner));
  return length;
}

/// By gift wrapping, which shares nothing with the merger's test.
double hullArea(const Winding& points) {
  Winding hull{std::ranges::min(points, {}, [](const Exact3& point) { return std::pair(point.x, point.y); })};
  while (hull.size() <= points.size()) {
    Exact3 next = hull.back();
    for (const Exact3& point : points) {
      const double turn = cross(next - hull.back(), point - hull.back());
      if (turn < -1e-6 || (turn <= 1e-6 && planDistance(point, hull.back()) > planDistance(next, hull.back())))
        next = point;
    }
    if (planDistance(next, hull.front()) < 1e-3) break;
    hull.push_back(next);
  }
  return planArea(hull);
}

void expectConvexPureAndFilled(const SectorMap& map) {
  for (SectorIndex index = 0; index < map.sectors.size(); ++index) {
    const Sector& sector = map.sectors[index];
    for (std::size_t corner = 0; corner < sector.outline.size(); ++corner) {
      const Exact3& point = sector.outline[corner];
      ASSERT_GT(cross(point - before(sector.outline, corner), after(sector.outline, corner) - point), 0) << index;
    }
    double area = 0;
    for (const PatchIndex patch : sector.patches) {
      ASSERT_EQ(map.patches[patch].sector, index);
      ASSERT_TRUE(map.surfaces[map.patches[patch].surface].ground == sector.ground) << index;
      area += planArea(map.patches[patch].outline);
      for (const Exact3& corner : map.patches[patch].outline)
        ASSERT_LE(planDistance(nearestInPlan(sector.outline, corner), corner), kSlack) << index;
    }
    ASSERT_NEAR(area, planArea(sector.outline), kWeld * perimeterOf(sector.outline)) << index;
  }
}

void expectCoveredOnce(const SectorMap& map) {
  std::vector<double> covered(map.surfaces.size());
  std::size_t patches = 0;
  for (const Sector& sector : map.sectors) {
    patches += sector.patches.size();
    for (const PatchIndex patch : sector.patches)
      covered[map.patches[patch].surface] += planArea(map.patches[patch].outline);
  }
  ASSERT_EQ(patches, map.settings.split ? map.patches.size() : map.surfaces.size());
  for (SurfaceIndex index = 0; index < covered.size(); ++index)
    ASSERT_NEAR(covered[index], planArea(map.surfaces[index].outline),
                kOnCut * perimeterOf(map.surfaces[index].outline));
}

void expectNothingLeftToMerge(const SectorMap& map) {
  std::map<std::pair<SectorIndex, SectorIndex>, double> seams;
  for (const Contact& contact : findAdjacency(map).contacts) {
    const bool merges = contact.joint == Joint::Seam || (contact.joint == Joint::Step && map.settings.reachable);
    seams[std::minmax(map.patches[contact.a].sector, map.patches[contact.b].sector)] +=
        merges ? planDistance(contact.portal.left, contact.portal.right) : -1e9;
  }
  for (const auto& seam : seams) {
    const Sector& a = map.sectors[seam.first.first];
    const Sector& b = map.sectors[seam.first.second];
    if (&a == &b || a.ground != b.ground || seam.second <= 0) continue;
    Winding both = a.outline;
    both.insert(both.end(), b.outline.begin(), b.outline.end());
    if (std::abs(hullArea(both) - planArea(a.outline) - planArea(b.outline)) > 0.01) continue;
    double shared = 0;
    for (std::size_t corner = 0; corner < a.outline.size(); ++corner) {
      const Exact3& next = after(a.outline, corner);
      shared += std::max(partInside(b.outline, a.outline[corner], next, -1e-3).length(), 0.0) *
                planDistance(a.outline[corner], next);
    }
    ASSERT_LT(seam.second, shared - 0.5) << "sectors " << seam.first.first << " and " << seam.first.second;
  }
}

void expectWallsAndLinksAtTheirSectors(const SectorMap& map) {
  const auto distanceFrom = [&](SectorIndex sector, const Exact3& point) {
    return planDistance(nearestInPlan(map.sectors[sector].outline, point), point);
  };
  for (const Wall& wall : map.walls) {
    const Interval inside = partInside(map.sectors[wall.sector].outline, wall.start, wall.end, kSlack);
    ASSERT_LE(inside.length() * planDistance(wall.start, wall.end), 1) << wall.sector;
  }
  for (LinkIndex index = 0; index < map.links.size(); ++index) {
    const Link& link = map.links[index];
    ASSERT_LE(std::max(distanceFrom(link.from, link.start), distanceFrom(link.to, link.end)), kSlack) << index;
    if (!link.portal) continue;
    const Link& back = map.links[index ^ 1U];
    ASSERT_TRUE(back.portal && back.from == link.to && back.to == link.from) << index;
  }
}

void expectTheRecordToEndInTheSectors(const SectorMap& map) {
  std::set<ShapeIndex> shapes;
  for (ShapeIndex index = 0; index < map.surfaces.size(); ++index) shapes.insert(index);
  for (const MergeEvent& event : map.events) {
    ASSERT_TRUE(shapes.contains(event.a) && shapes.contains(event.b));
    if (event.verdict > Verdict::Recut) continue;
    shapes.erase(event.a);
    shapes.erase(event.b);
    shapes.insert(event.result);
    if (event.verdict != Verdict::Recut) continue;
    ASSERT_EQ(shapes.erase(event.cut), 1U);
    shapes.insert(event.result + 1);
  }
  for (const Sector& sector : map.sectors) ASSERT_EQ(shapes.erase(sector.shape), 1U);
  ASSERT_TRUE(shapes.empty());
}

Exact3 pointIn(Outline outline, std::mt19937& random) {
  return glm::mix(centreOf(outline), outline[random() % outline.size()], static_cast<double>(random() % 900) / 1000);
}

void expectTreesAgreeWithBruteForce(const SectorMap& map, std::mt19937& random) {
  std::vector<std::vector<const Patch*>> patchesOf(map.surfaces.size());
  for (const Patch& patch : map.patches) patchesOf[patch.surface].push_back(&patch);
  for (const Patch& sampled : map.patches) {
    const Exact3 point = pointIn(sampled.outline, random);
    std::set<SectorIndex> holders;
    for (const Patch* patch : patchesOf[sampled.surface]) {
      if (containsInPlan(map.sectors[patch->sector].outline, point, kSlack)) holders.insert(patch->sector);
    }
    ASSERT_TRUE(holders.contains(map.sectorOn(sampled.surface, point))) << sampled.surface;
  }
}

void expectInsideItsSectors(const SectorMap& map, const Actor& actor, const Route& route) {
  Leg last{route.start.point, route.start.sector};
  for (const Leg& leg : route.legs) {
    const Winding& outline = map.sectors[leg.sector].outline;
    // A sector is convex, so a leg is inside if its ends are.
    ASSERT_LE(planDistance(nearestInPlan(outline, leg.end), leg.end), kSlack);
    ASSERT_TRUE(actor.standsOn(map.sectors[leg.sector].ground.footing));
    if (leg.link) {
      const Link& link = map.links[*leg.link];
      ASSERT_TRUE(actor.can(link.kind));
      ASSERT_TRUE(!link.portal || (link.from == last.sector && link.to == leg.sector));
    } else {
      ASSERT_EQ(leg.sector, last.sector);
    }
    last = leg;
  }
  ASSERT_LT(glm::distance(last.end, route.goal.point), kSlack);
}

void expectSoundRoutes(const SectorMap& map, const Actor& actor, std::mt19937& random) {
  const Router router(map, actor);
  AStar search;
  const auto anywhere = [&] {
    const auto index = static_cast<SurfaceIndex>(random() % map.surfaces.size());
    const Exact3 point = pointIn(map.surfaces[index].outline, random);
    return Spot{point, map.sectorOn(index, point), index};
  };
  int found = 0;
  for (int tries = 0; tries < 2000 && found < 20; ++tries) {
    const Spot from = anywhere();
    const Spot to = anywhere();
    const Route route = router.find(from, to, search);
    const Route plain = router.find(from, to, search, Router::Method::Dijkstra);
    ASSERT_EQ(route.outcome, plain.outcome);
    if (!route.found()) continue;
    ++found;
    ASSERT_NEAR(route.cost, plain.cost, 1e-4 * plain.cost);
    expectInsideItsSectors(map, actor, route);
  }
  EXPECT_GT(found, 0);
}

struct Counts {
  std::size_t facets = 0;
  std::size_t sectors = 0;
  std::size_t splitSectors = 0;
};

void expectProperties(const FileRef& file, Counts& counts, bool reachable = false) {
  const MapFiles files = loadMapFiles(file).value();
  const Arrangement arrangement{std::make_shared<Scene>(readScene(files.level, files.models))};
  std::mt19937 random(7);
  for (const bool split : {false, true}) {
    SCOPED_TRACE(file.name() + (split ? ", split" : "") + (reachable ? ", reachable" : ""));
    const SectorMap map = buildSectors(arrangement, {.split = split, .reachable = reachable});
    ASSERT_FALSE(map.sectors.empty());
    expectConvexPureAndFilled(map);
    expectCoveredOnce(map);
    expectNothingLeftToMerge(map);
    expectWallsAndLinksAtTheirSectors(map);
    expectTheRecordToEndInTheSectors(map);
    expectTreesAgreeWithBruteForce(map, random);
    expectSoundRoutes(map, split ? Actor{} : Actor{12, Actor::bitOf(LinkKind::Jump)}, random);
    (split ? counts.splitSectors : counts.sectors) += map.sectors.size();
    counts.facets += split ? 0 : map.collider.soup().facets.size();
  }
}

FileRef randomRoom(unsigned seed) {
  std::mt19937 random(seed);
  const auto pick = [&](unsigned choices, float size) { return static_cast<float>(random() % choices) * size; };
  TextMap map;
  map.room({{0, 0, 0}, {1024, 1024, 256}}).point("info_player_start", {8, 8, 250});
  for (int count = 0; count < 24; ++count) {
    const Vec3 low{pick(110, 8), pick(110, 8), pick(4, 1) == 0 ? pick(12, 8) : 0};
    const Bounds box{low, low + Vec3{8 + pick(24, 8), 8 + pick(24, 8), 8 + pick(12, 8)}};
    if (count % 4 != 0) {
      map.box(box);
    } else if (count % 8 == 0) {
      map.brushEntity("func_breakable", box);
    } else {
      const std::string angles = std::to_string(random() % 60) + " " + std::to_string(random() % 360) + " 0";
      map.brushEntity("func_rotating", box,
                      {{"origin", std::to_string(low.x) + " " + std::to_string(low.y) + " 0"}, {"angles", angles}});
    }
  }
  return map.file("seed" + std::to_string(seed) + ".map");
}

TEST(SectorProperties, HoldOnRandomLevelsAndTheSamples) {
  Counts counts;
  for (unsigned seed = 0; seed < 20; ++seed) expectProperties(randomRoom(seed), counts);
  for (const char* sample : {"sample.map", "course.map", "source_sample.bsp"})
    expectProperties(builtInFile(std::string("sample/maps/") + sample), counts);
  EXPECT_LT(counts.splitSectors, counts.sectors);
}

TEST(SectorProperties, HoldOnHalfLifeMapsWithNoMoreSectorsThanPublished) {
  SKIP_WITHOUT_REAL_MAPS();
  Counts counts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "half-life")) {
    if (entry.path().extension() == ".bsp") expectProperties(diskFile(entry.path()), counts);
  }
  // As in docs/figures.md.
  EXPECT_LE(counts.sectors, 27'019U);
  EXPECT_LE(counts.splitSectors, 25'236U);
}

TEST(SectorProperties, HoldOnReachableGround) {
  Counts counts;
  for (unsigned seed = 0; seed < 4; ++seed) expectProperties(randomRoom(seed), counts, true);
  for (const char* sample : {"sample.map", "course.map", "source_sample.bsp"})
    expectProperties(builtInFile(std::string("sample/maps/") + sample), counts, true);
  EXPECT_LT(counts.splitSectors, counts.sectors);
}

TEST(SectorProperties, HoldOnTheReachableGroundOfHalfLifeMapsWithAtMostHalfAsManySectorsAgainAsRecast) {
  SKIP_WITHOUT_REAL_MAPS();
  Counts counts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "half-life")) {
    if (entry.path().extension() == ".bsp") expectProperties(diskFile(entry.path()), counts, true);
  }
  // What sector_benchmark counts. Recast sees only the collision faces, so its count stands as long as they do.
  constexpr std::size_t kRecastPolygons = 9'931;
  ASSERT_EQ(counts.facets, 167'223U) << "Recast's input has changed: run sector_benchmark again";
  EXPECT_LE(2 * counts.sectors, 3 * kRecastPolygons);
  // As in docs/figures.md.
  EXPECT_LE(counts.sectors, 14'516U);
  EXPECT_LE(counts.splitSectors, 13'547U);
}

TEST(SectorProperties, HoldOnSourceMaps) {
  SKIP_WITHOUT_REAL_MAPS();
  Counts counts;
  for (const char* map : {"dd01_wh", "level1", "snowcomp1"}) {
    for (const bool reachable : {false, true})
      expectProperties(realFile(std::string("source/maps/") + map + ".bsp"), counts, reachable);
  }
}

}  // namespace
}  // namespace nodescope::sectors
