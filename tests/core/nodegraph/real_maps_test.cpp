#include <gmock/gmock.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/comparison.h"
#include "core/nodegraph/files/nrp_writer.h"
#include "core/nodegraph/routing/routing_tables.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

std::vector<FileRef> filesBelow(const char* folder, const char* extension) {
  std::vector<FileRef> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / folder)) {
    if (entry.path().extension() == extension) files.push_back(diskFile(entry.path()));
  }
  std::ranges::sort(files, {}, &FileRef::path);
  return files;
}

/// The number after "step" is junk in the game, and the last digit of "Dot" depends on its compiler.
bool sameReportLine(std::string_view ours, std::string_view theirs) {
  if (ours == theirs) return true;
  if (const auto step = ours.find("_HULL step"); step != std::string_view::npos) {
    return theirs.starts_with(ours.substr(0, ours.find("step") + 4));
  }
  const auto dot = ours.find("Dot = ");
  return dot != std::string_view::npos && theirs.starts_with(ours.substr(0, dot + 6)) &&
         std::abs(leadingNumber(ours.substr(dot + 6)) - leadingNumber(theirs.substr(dot + 6))) < 1.5e-6;
}

void expectTheGamesGraph(const MapFiles& files, const Recording& build) {
  SCOPED_TRACE(files.mapFile.name());
  const Comparison comparison = compareGraphs(files.stored.value().graph, build.graph);
  EXPECT_TRUE(comparison.agrees()) << comparison.agreeing << " of " << comparison.total();
  EXPECT_TRUE(comparison.sameNumbers);
  EXPECT_TRUE(comparison.sameRoutes);
}

/// Not every map has one.
void expectTheGamesReport(const MapFiles& files, const Recording& build) {
  const FileRef& map = files.mapFile;
  const auto report = map.folder().find("../maps/graphs/" + map.stem() + ".nrp");
  if (!report) return;
  const std::string ourText = encodeNrp(build, *files.level);
  const Bytes theirText = report->read().value();
  const auto ours = split(ourText, "\r\n");
  const auto theirs = split(asText(theirText), "\r\n");
  const auto [our, their] = std::ranges::mismatch(ours, theirs, sameReportLine);
  EXPECT_TRUE(our == ours.end() && their == theirs.end())
      << map.name() << ", line " << our - ours.begin() << "\n ours:   " << (our == ours.end() ? "the end" : *our)
      << "\n theirs: " << (their == theirs.end() ? "the end" : *their);
}

TEST(RealMaps, All27HalfLifeMapsGiveTheGamesLinksNumbersAndRouteBytes) {
  SKIP_WITHOUT_REAL_MAPS();
  const std::vector<FileRef> maps = filesBelow("half-life", ".bsp");
  ASSERT_EQ(maps.size(), 27U);
  for (const FileRef& map : maps) {
    const MapFiles files = loadMapFiles(map).value();
    const Recording build = buildGraph(*files.site);
    expectTheGamesGraph(files, build);
    if (map.stem() == "waterworks_quad_a") {
      // A known difference: the game has 999, with one more through the breakable *61, which it later rejects.
      EXPECT_EQ(build.candidates.size(), 998U);
    } else {
      expectTheGamesReport(files, build);
    }
  }
}

TEST(RealMaps, SourcesAndOtherGamesAgreeAtLeastAsPublished) {
  SKIP_WITHOUT_REAL_MAPS();
  struct Published {
    const char* map;
    std::size_t agreeing;
    std::size_t total;
  };
  // As in docs/figures.md.
  for (const Published& published : {Published{"half-life/justfight/mapsrc/next.map", 510, 510},
                                     {"half-life/justfight/mapsrc/surface.map", 1915, 1924},
                                     {"other-layouts/v17/maps/t_pavao.bsp", 555, 555}}) {
    const MapFiles files = loadMapFiles(realFile(published.map)).value();
    const Recording build = buildGraph(*files.site, {.tables = false});
    const ModelNames names = files.level->format == LevelFormat::MapSource ? ModelNames::Ignored : ModelNames::Compared;
    const Comparison found = compareGraphs(files.stored.value().graph, build.graph, names);
    EXPECT_GE(found.agreeing, published.agreeing) << published.map;
    EXPECT_GE(found.agreeing * published.total, published.agreeing * found.total()) << published.map;
  }
}

TEST(RealMaps, StoredLinksGiveTheStoredRouteBytes) {
  SKIP_WITHOUT_REAL_MAPS();
  int graphs = 0;
  for (const char* folder : {"half-life", "made"}) {
    for (const FileRef& file : filesBelow(folder, ".nod")) {
      const MapFiles files = loadMapFiles(file).value();
      const Graph& stored = files.stored.value().graph;
      Graph routed = stored;
      routed.routeBytes.clear();
      for (GraphNode& node : routed.nodes) node.rows = {};
      buildRoutingTables(routed, passagesOf(stored, files.site.get()));
      EXPECT_TRUE(routed.routeBytes == stored.routeBytes && routed.nodes == stored.nodes) << file.name();
      ++graphs;
    }
  }
  EXPECT_EQ(graphs, 27 + 8);
}

void expectTheGamesBuild(const FileRef& map) {
  const MapFiles files = loadMapFiles(map).value();
  const Recording build = buildGraph(*files.site);
  expectTheGamesGraph(files, build);
  expectTheGamesReport(files, build);
}

std::string nameOfMap(const ::testing::TestParamInfo<std::string>& each) {
  std::string name = each.param.substr(each.param.find('/') + 1);
  std::ranges::replace(name, '.', '_');
  return name;
}

/// In tests/data/made.
class MadeMap : public ::testing::TestWithParam<std::string> {};

TEST_P(MadeMap, GivesTheGamesLinksNumbersAndRouteBytes) {
  expectTheGamesBuild(testData("made/" + GetParam()));
}

INSTANTIATE_TEST_SUITE_P(OwnMaps, MadeMap,
                         ::testing::Values("maps/air_water.bsp", "mapsrc/air_water.map", "mapsrc/entities.map",
                                           "maps/needs_sorting.bsp", "mapsrc/needs_sorting.map", "maps/queue_full.bsp",
                                           "mapsrc/queue_full.map", "maps/sees_127.bsp", "mapsrc/sees_127.map",
                                           "maps/terrain.bsp", "mapsrc/terrain.map"),
                         nameOfMap);

/// Only among the real maps.
class OtherMadeMap : public MadeMap {};

TEST_P(OtherMadeMap, GivesTheGamesLinksNumbersAndRouteBytes) {
  SKIP_WITHOUT_REAL_MAPS();
  expectTheGamesBuild(realFile("made/" + GetParam()));
}

INSTANTIATE_TEST_SUITE_P(RealMaps, OtherMadeMap,
                         ::testing::Values("maps/entities.bsp", "maps/maze_1024.bsp", "mapsrc/maze_1024.map",
                                           "maps/rooms_1024.bsp"),
                         nameOfMap);

// A few links come in another order than from the compiled map, and so the route bytes differ.
TEST(RealMaps, TheSourceOfTheDensestMapGivesTheGamesLinksAndNumbers) {
  SKIP_WITHOUT_REAL_MAPS();
  const MapFiles files = loadMapFiles(realFile("made/mapsrc/rooms_1024.map")).value();
  const Recording build = buildGraph(*files.site, {.tables = false});
  const Comparison comparison = compareGraphs(files.stored.value().graph, build.graph);
  EXPECT_TRUE(comparison.agrees()) << comparison.agreeing << " of " << comparison.total();
  EXPECT_TRUE(comparison.sameNumbers);
}

TEST(OwnMaps, AFailedBuildsReportEndsWhereTheGamesDoes) {
  ASSERT_TRUE(testData("made/maps/graphs/sees_128.nrp").read());
  for (const char* map : {"made/maps/sees_128.bsp", "made/mapsrc/sees_128.map"}) {
    const MapFiles files = loadMapFiles(testData(map)).value();
    const Recording build = buildGraph(*files.site);
    EXPECT_EQ(build.stop.value().reason, StopReason::TooManyLinks);
    expectTheGamesReport(files, build);
  }
}

TEST(RealMaps, AllSixLayoutsAreRead) {
  SKIP_WITHOUT_REAL_MAPS();
  std::vector<FileRef> files = filesBelow("other-layouts", ".nod");
  files.push_back(realFile("made/maps/graphs/terrain.nod"));
  std::set<int> versions;
  for (const FileRef& file : files) {
    const Graph graph = loadNod(file).value().graph;
    versions.insert(graph.version);
    EXPECT_FALSE(graph.links.empty());
    const bool weighsHeight = writerOf(graph.version).game.starts_with("Sven");
    // A field read from the wrong place would not make the weights the distances.
    EXPECT_TRUE(std::ranges::all_of(graph.links, [&](const GraphLink& link) {
      const Vec3 way = graph.node(link.to).origin - graph.node(link.from).origin;
      return std::abs(link.weight - (weighsHeight ? glm::length(way) : glm::length(Vec2(way)))) < 0.1;
    })) << file.name();
  }
  EXPECT_THAT(versions, ::testing::ElementsAre(16, 17, 18, 21, 23, 160));
}

}  // namespace
}  // namespace nodescope::testing
