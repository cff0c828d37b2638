// Holds "Shortcuts" in docs/bot-mesh-generator.md.
#include <random>

#include "core/level/collision/box_sieve.h"
#include "core/level/collision/collision_world.h"
#include "core/systems/navmesh/analysis/analysis.h"
#include "core/systems/navmesh/analysis/lookout.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "core/systems/navmesh/landmarks.h"
#include "core/systems/navmesh/meshing/comparison.h"
#include "core/workspace/map_files.h"
#include "tests/core/navmesh/mesh_fixture.h"
#include "tests/core/navmesh/plain_analysis.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;

/// Six rooms in two rows, with doorways, posts thinner than the grid, and entities of each kind that stops a line.
TextMap sixRooms() {
  TextMap map;
  map.room({{-810, -360, 0}, {810, 360, 200}});
  for (const float x : {-270.0F, 270.0F}) {
    map.box({{x - 8, -360, 0}, {x + 8, -230, 200}}).box({{x - 8, -120, 0}, {x + 8, 20, 200}});
    map.box({{x - 1, 20, 0}, {x + 1, 260, 200}});
  }
  for (const float x : {-810.0F, -270.0F, 270.0F}) {
    map.box({{x, -8, 0}, {x + 420, 8, 200}}).box({{x + 333, 81, 0}, {x + 343, 94, 200}});
    map.point("info_player_start", {x + 100, -200, 36});
  }
  map.box({{-100, 200, 0}, {-20, 280, 30}});
  map.brushEntity("func_door", {{266, -230, 0}, {274, -120, 200}}, {{"angle", "-1"}});
  map.brushEntity("func_wall", {{-412, -137, 0}, {-337, -63, 90}});
  map.brushEntity("func_breakable", {{700, 100, 0}, {760, 160, 120}});
  map.brushEntity("func_pushable", {{100, -100, 0}, {164, -36, 64}});
  return map.brushEntity("func_rotating", {{-40, -8, 0}, {40, 8, 100}},
                         {{"origin", "600 -100 0"}, {"angles", "0 30 0"}});
}

struct Opened {
  explicit Opened(const FileRef& map)
      : files(loadMapFiles(map).value()),
        space(*files.level, files.models, files.site ? &files.site->profile : nullptr) {}

  Mesh unanalysed() const {
    return generate(space, {.sampling = files.site ? Sampling::Exact : Sampling::Box, .quick = true}).network.mesh;
  }
  /// Returns the analysed mesh.
  Mesh expectPlainAnalysis(const Mesh& mesh) const {
    Network quick(mesh);
    Network plain(mesh);
    navmesh::Recording recording;
    analyse(space, quick, recording, {});
    analysePlainly(space, plain);
    EXPECT_TRUE(encodeNav(quick.mesh) == encodeNav(plain.mesh));
    return quick.mesh;
  }
  Vec3 anywhere(std::mt19937& random) const {
    const Bounds& world = files.level->models.front().bounds;
    const Vec3 share = Vec3{random() % 1024, random() % 1024, random() % 1024} / 1024.0F;
    // Whole numbers lie on planes, where the last bit decides.
    const Vec3 point = world.low + world.size() * share;
    return random() % 2 == 0 ? point : glm::round(point / 8.0F) * 8.0F;
  }

  MapFiles files;
  Space space;
};

auto partsOf(const Sweep& sweep) {
  return std::tuple(sweep.fraction, sweep.startSolid, sweep.allSolid, sweep.end, sweep.normal, sweep.entity);
}

void expectPlainLines(const Opened& map) {
  const CollisionWorld world(*map.files.level, map.space.models());
  std::mt19937 random(1);
  int shadowed = 0;
  for (int viewpoint = 0; viewpoint < 100; ++viewpoint) {
    Lookout lookout(map.space, map.anywhere(random));
    const Vec3 from = lookout.viewpoint();
    for (int turn = 0; turn < 100; ++turn) {
      const Vec3 to = map.anywhere(random);
      const Tree& tree = world.world().trees[0];
      ASSERT_EQ(partsOf(tree.sweepFar(from, to)), partsOf(tree.sweep(from, to)));
      const Vec3 plumb{Vec2(to), from.z};
      ASSERT_EQ(partsOf(world.column(Bounds::between(to, plumb)).plumb(to, plumb)), partsOf(world.sight(to, plumb)));
      ASSERT_EQ(map.space.isClear(from, to), !map.space.line(from, to).blocked());
      ASSERT_EQ(lookout.reaches(to), map.space.line(from, to).clear());
      if (map.space.walls().mayBury(to)) continue;
      const Seen seen = lookout.lookFrom(to);
      ASSERT_EQ(seen != Seen::Yes, map.space.line(to, from).blocked());
      shadowed += seen == Seen::Shadowed ? 1 : 0;
    }
  }
  EXPECT_GT(shadowed, 100);
}

TEST(MeshShortcuts, LinesAreThoseOfThePlainSweep) {
  expectPlainLines(Opened(sixRooms().file()));
}

TEST(MeshShortcuts, TheSieveFindsEveryBoxThatTouches) {
  std::mt19937 random(1);
  const auto anyBox = [&] {
    const Vec3 low = Vec3{random() % 300, random() % 300, random() % 300} * 32.0F - 6000.0F;
    return Bounds{low, low + Vec3{random() % 150, random() % 150, random() % 150} * 32.0F};
  };
  std::vector<Bounds> boxes(150);
  std::ranges::generate(boxes, anyBox);
  boxes[3] = {};
  const BoxSieve sieve(boxes);
  for (int turn = 0; turn < 200; ++turn) {
    const Bounds box = anyBox();
    std::vector<std::size_t> touching;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      if (boxes[index].touches(box)) touching.push_back(index);
    }
    std::vector<std::size_t> found;
    sieve.touching(box, [&](std::size_t index) { found.push_back(index); });
    ASSERT_EQ(found, touching);
  }
}

TEST(MeshShortcuts, TheAnalysisIsThePlainOne) {
  const Opened map(sixRooms().file());
  const Mesh mesh = map.expectPlainAnalysis(map.unanalysed());
  EXPECT_GT(std::ranges::count_if(mesh.areas, [](const Area& area) { return area.approaches.size() > 1; }), 20);
}

TEST(MeshShortcuts, OnRealMapsToo) {
  SKIP_WITHOUT_REAL_MAPS();
  expectPlainLines(Opened(realFile("odd/no-graph/geo3.bsp")));
  for (const char* path : {"counter-strike/maps/de_dust2_long.bsp", "counter-strike/maps/fy_pool_day.bsp",
                           "counter-strike-source/maps/gg_underworks.bsp"}) {
    SCOPED_TRACE(path);
    const Opened map(realFile(path));
    map.expectPlainAnalysis(map.unanalysed());
  }
}

TEST(MeshShortcuts, AnEditedMeshMayHaveFlatAreasAndLooseEnds) {
  const Opened map(sixRooms().file());
  Mesh mesh = map.unanalysed();
  for (Area& area : mesh.areas) {
    area.spots.clear();
    if (area.id % 5 == 0) area.connections[North].push_back(9999);
    if (area.id % 7 == 0) area.high.x = area.low.x;
    if (area.id % 11 == 0) area.connections = {};
  }
  Area twin = mesh.areas.front();
  twin.connections[East].push_back(std::exchange(twin.id, 5000));
  mesh.areas.push_back(twin);
  mesh.areas.push_back({{{90'000, 0, 0}, {90'300, 300, 0}}, 5001});
  Network network(mesh);
  navmesh::Recording recording;
  addHidingSpots(map.space, network, recording, {});
  EXPECT_TRUE(std::ranges::any_of(network.mesh.areas, [](const Area& area) { return !area.spots.empty(); }));
  map.expectPlainAnalysis(network.mesh);
  map.expectPlainAnalysis({});
}

TEST(MeshShortcuts, AFloodThatRemembersOthersIsTheSame) {
  const Opened map(sampleMap());
  StepMemory memory;
  for (const Landmark& landmark : findLandmarks(map.space)) {
    const auto samplesWith = [&](StepMemory* used) {
      navmesh::Recording recording;
      const Progress progress;
      Flood(map.space, Sampling::Exact, {}, recording, progress, used).spreadFrom(landmark.seed());
      std::vector<std::tuple<Vec3, Vec3, std::array<SampleIndex, 4>, bool>> samples;
      for (const navmesh::Sample& each : recording.samples)
        samples.emplace_back(each.position, each.normal, each.links, each.crouch);
      return samples;
    };
    EXPECT_TRUE(samplesWith(&memory) == samplesWith(nullptr));
  }
}

TEST(MeshShortcuts, TheBestOptionsAreThoseWhoseWholeMeshAgreesBest) {
  const Opened map(sixRooms().file());
  Mesh mesh = generate(map.space, {.seeds = {{400, -190, 37}}, .fromSpawns = false, .quick = true}).network.mesh;
  mesh.areas.pop_back();
  const Network stored(mesh);
  Options best;
  std::pair record{-1.0, -1.0};
  for (const Rules& rules : kRules) {
    for (const Landmark& landmark : findLandmarks(map.space)) {
      const Options options{Sampling::Exact, {landmark.seed()}, false, true, rules};
      const navmesh::Comparison result = compare(stored, generate(map.space, options).network);
      const std::pair score{result.rectangles.share(), result.connections.share()};
      if (score <= record) continue;
      record = score;
      best = options;
    }
  }
  const Options found = findBestOptions(map.space, stored, {});
  EXPECT_EQ(found.seeds, best.seeds);
  EXPECT_EQ(found.rules.name, best.rules.name);
}

}  // namespace
}  // namespace nodescope::testing
