// Holds the figures of "Bot meshes" in docs/figures.md.
#include <gmock/gmock.h>

#include <cmath>

#include "core/systems/navmesh/bots/bot.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "core/systems/navmesh/meshing/comparison.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;

struct RealPair {
  explicit RealPair(const std::string& path)
      : files(loadMapFiles(realFile(path + ".bsp")).value()),
        space(*files.level, files.models, files.site ? &files.site->profile : nullptr),
        stored(loadNav(realFile(path + ".nav")).value()) {}

  std::ptrdiff_t arrivalsOn(const Network& network) const {
    return std::ranges::count(runCrowd(space, network, 200, 1), Outcome::Arrived, &Trip::outcome);
  }

  MapFiles files;
  Space space;
  Network stored;
};

struct PublishedMesh {
  const char* map;
  Vec3 seed;  ///< The spawn point that agrees best, which saves the search for it.
  Agreement rectangles;
  Agreement connections;
  Agreement spots;
  double sniperFlags;  ///< This and the next three are percentages.
  double encounters;
  double sightings;
  double approaches;
  int arrivals;
};

void PrintTo(const PublishedMesh& mesh, std::ostream* out) {
  *out << mesh.map;
}

const std::vector<PublishedMesh> kPublishedMeshes{
    {"fy_iceworld", {0, -1216, -191}, {94, 94}, {350, 350}, {64, 64}, 100, 100, 100, 97.4, 200},
    {"fy_pool_day", {-200, 897, 40}, {126, 126}, {416, 416}, {60, 60}, 100, 99.5, 99.8, 98.1, 200},
    {"fy_snow", {128, 864, -211}, {235, 235}, {895, 895}, {142, 142}, 100, 99.8, 99.9, 93.3, 200},
    {"aim_map_2010", {565, -439, -422}, {224, 224}, {936, 936}, {103, 103}, 100, 100, 100, 75.0, 200},
    {"awp_india", {-320, 960, 65}, {221, 238}, {933, 1045}, {101, 101}, 100, 89.6, 87.9, 79.2, 200},
    {"awp_map_32b", {-768, -960, -475}, {106, 106}, {440, 440}, {73, 73}, 100, 100, 100, 100, 200},
    {"cs_1337_assault", {-384, 2352, 177}, {583, 583}, {2231, 2259}, {142, 156}, 97.9, 98.9, 70.1, 74.0, 200},
    {"cs_mansion", {-448, -584, 233}, {514, 514}, {1878, 1881}, {187, 187}, 100, 99.9, 99.7, 74.1, 192},
    {"de_dust2_long", {596, 744, 41}, {256, 257}, {1038, 1041}, {109, 111}, 100, 99.8, 95.9, 82.9, 200},
    {"mini_dust2", {576, 1280, 65}, {271, 271}, {1071, 1071}, {104, 104}, 100, 100, 100, 96.3, 200},
    {"tfc_orange", {255, -687, -341}, {234, 260}, {998, 1134}, {58, 76}, 100, 86.5, 77.5, 64.4, 6},
};

/// To one decimal, as published.
double percentOf(double share) {
  return std::round(share * 1000) / 10;
}

/// So what is published as exact must be exact.
void expectAtLeast(const Agreement& found, const Agreement& published, const char* what) {
  EXPECT_GE(found.agreeing, published.agreeing) << what;
  EXPECT_GE(found.share(), published.share()) << what << ": " << found.agreeing << " of " << found.total;
}

class RealMesh : public ::testing::TestWithParam<PublishedMesh> {};

TEST_P(RealMesh, IsExactWherePublishedSoAndElseAgreesNoLess) {
  SKIP_WITHOUT_REAL_MAPS();
  const PublishedMesh& published = GetParam();
  const RealPair pair(std::string("counter-strike/maps/") + published.map);
  const Options options = findBestOptions(pair.space, pair.stored, {published.seed});
  const navmesh::Comparison found = compare(pair.stored, generate(pair.space, options).network);
  expectAtLeast(found.rectangles, published.rectangles, "rectangles");
  expectAtLeast(found.connections, published.connections, "connections");
  expectAtLeast(found.spots, published.spots, "hiding spots");
  EXPECT_GE(percentOf(found.sniperFlags.share()), published.sniperFlags);
  EXPECT_GE(percentOf(found.encounters.share()), published.encounters);
  EXPECT_GE(percentOf(found.sightings.share()), published.sightings);
  EXPECT_GE(percentOf(found.approaches.share()), published.approaches);
}

TEST_P(RealMesh, GetsAtLeastThePublishedNumberOfBotsToTheirGoals) {
  SKIP_WITHOUT_REAL_MAPS();
  const RealPair pair(std::string("counter-strike/maps/") + GetParam().map);
  EXPECT_GE(pair.arrivalsOn(pair.stored), GetParam().arrivals);
}

INSTANTIATE_TEST_SUITE_P(RealMeshes, RealMesh, ::testing::ValuesIn(kPublishedMeshes),
                         [](const auto& each) { return std::string(each.param.map); });

TEST(RealMeshes, ByTheDefaultRulesThreeHaveTheGamesAreasAndIdsAndMostBotsArrive) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const PublishedMesh& published : std::span(kPublishedMeshes).first(3)) {
    SCOPED_TRACE(published.map);
    const RealPair pair(std::string("counter-strike/maps/") + published.map);
    const Network made = generate(pair.space, {Sampling::Exact, {published.seed}, false}).network;
    const navmesh::Comparison result = compare(pair.stored, made);
    EXPECT_TRUE(result.sameMesh());
    EXPECT_TRUE(std::ranges::equal(pair.stored.mesh.areas, made.mesh.areas, {}, &Area::id, &Area::id));
    const auto spots = [](const Area& area) { return area.spots.size(); };
    EXPECT_TRUE(std::ranges::equal(pair.stored.mesh.areas, made.mesh.areas, {}, spots, spots));
    EXPECT_TRUE(result.sniperFlags.isFull());
    EXPECT_GT(result.sightings.share(), 0.99);
    EXPECT_GT(result.approaches.share(), 0.9);
    EXPECT_GE(pair.arrivalsOn(made), 190);
  }
}

TEST(RealMeshes, BoxSamplingCoversAtLeastThePublishedShareOfSourceMeshes) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const auto& [name, percent] :
       {std::pair("fy_iceworld", 99.4), {"gg_creepyvan", 95.9}, {"gg_fy_funtimes", 99.8}, {"gg_underworks", 99.4}}) {
    const RealPair pair(std::string("counter-strike-source/maps/") + name);
    const Network made = generate(pair.space, {.sampling = Sampling::Box, .quick = true}).network;
    EXPECT_GE(percentOf(compare(pair.stored, made).floorCovered), percent) << name;
  }
}

}  // namespace
}  // namespace nodescope::testing
