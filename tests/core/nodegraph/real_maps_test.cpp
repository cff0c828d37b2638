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

void expectTheGamesReport(const FileRef& map, const Recording& build, const Level& level) {
  const auto report = map.folder().find("graphs/" + map.stem() + ".nrp");
  if (!report) return;
  const std::string ourText = encodeNrp(build, level);
  const Bytes theirText = report->read().value();
  const auto ours = split(ourText, "\r\n");
  const auto theirs = split(asText(theirText), "\r\n");
  const auto [our, their] = std::ranges::mismatch(ours, theirs, sameReportLine);
  EXPECT_TRUE(our == ours.end() && their == theirs.end())
      << map.name() << ", line " << our - ours.begin() << "\n ours:   " << (our == ours.end() ? "the end" : *our)
      << "\n theirs: " << (their == theirs.end() ? "the end" : *their);
}

TEST(RealMaps, RebuildsAgreeWithTheGame) {
  SKIP_WITHOUT_REAL_MAPS();
  const std::vector<FileRef> maps = filesBelow("half-life", ".bsp");
  ASSERT_EQ(maps.size(), 27U);
  std::size_t agreeing = 0;
  std::size_t total = 0;
  int inFull = 0;
  for (const FileRef& map : maps) {
    const MapFiles files = loadMapFiles(map).value();
    const Recording build = buildGraph(*files.site);
    const Comparison comparison = compareGraphs(files.stored.value().graph, build.graph);
    agreeing += comparison.agreeing;
    total += comparison.total();
    if (!comparison.agrees()) continue;
    ++inFull;
    EXPECT_TRUE(comparison.sameNumbers && comparison.sameRoutes) << map.name();
    if (map.stem() == "waterworks_quad_a") {
      // A known difference: the game has 999, with one more through the breakable *61, which it later rejects.
      EXPECT_EQ(build.candidates.size(), 998U);
    } else {
      expectTheGamesReport(map, build, *files.site->level);
    }
  }
  EXPECT_GE(agreeing * 1000, total * 996);
  EXPECT_GE(inFull, 24);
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

class MadeMap : public ::testing::TestWithParam<std::string> {};

TEST_P(MadeMap, GivesTheGamesLinksCompiledAndFromSource) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const FileRef& map :
       {realFile("made/maps/" + GetParam() + ".bsp"), realFile("made/mapsrc/" + GetParam() + ".map")}) {
    const MapFiles files = loadMapFiles(map).value();
    const Recording build = buildGraph(*files.site, {.tables = false});
    const Comparison comparison = compareGraphs(files.stored.value().graph, build.graph);
    EXPECT_TRUE(comparison.agrees() && comparison.sameNumbers)
        << map.name() << ": " << comparison.agreeing << " of " << comparison.total();
    expectTheGamesReport(map, build, *files.site->level);
  }
}

INSTANTIATE_TEST_SUITE_P(RealMaps, MadeMap,
                         ::testing::Values("air_water", "entities", "maze_1024", "needs_sorting", "queue_full",
                                           "rooms_1024", "sees_127", "terrain"),
                         [](const auto& each) { return each.param; });

TEST(RealMaps, AFailedBuildsReportEndsWhereTheGamesDoes) {
  SKIP_WITHOUT_REAL_MAPS();
  const FileRef map = realFile("made/maps/sees_128.bsp");
  const MapFiles files = loadMapFiles(map).value();
  const Recording build = buildGraph(*files.site);
  EXPECT_EQ(build.stop.value().reason, StopReason::TooManyLinks);
  expectTheGamesReport(map, build, *files.site->level);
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
