#include "core/systems/waypoints/ain_file.h"

#include "tests/support/damage.h"
#include "tests/support/test_files.h"

namespace nodescope::waypoints {
namespace {

using namespace nodescope::testing;

Graph smallGraph(int version, std::size_t hullCount) {
  Graph graph{version, version == 35 ? 0 : 7, hullCount};
  for (int index = 0; index < 3; ++index) {
    graph.nodes.push_back(
        {.origin = {100 * index, 0, 8}, .yaw = 90, .offsets = {-7.9F}, .info = info::kNoDrop, .editorId = index + 1});
  }
  graph.links.push_back({NodeId(0), NodeId(2), {kJump | kCrawl}});
  assignZones(graph);
  return graph;
}

Result<Graph> load(Bytes bytes) {
  return loadAin(binaryFile("a.ain", std::move(bytes)));
}

TEST(AinFile, FindsTheHullCountInEveryVersion) {
  for (const int version : {35, 37, 41, 42}) {
    for (std::size_t hulls = 1; hulls <= kMaxHulls; ++hulls) {
      const Graph graph = smallGraph(version, hulls);
      EXPECT_TRUE(load(encodeAin(graph)).value() == graph) << version << " with " << hulls;
    }
  }
  EXPECT_EQ(load(encodeAin({42, 1, 10})).value().hullCount, 13U);
}

TEST(AinFile, CrawlHasEachVersionsOwnBit) {
  EXPECT_EQ(encodeAin(smallGraph(37, 10))[12 + 3 * 61 + 8], 0x22);
  EXPECT_EQ(encodeAin(smallGraph(41, 12))[12 + 3 * 71 + 8], 0x12);
}

TEST(AinFile, NamesTheCauseOfDamage) {
  const Bytes good = encodeAin(smallGraph(37, 10));
  expectError(load(patched(good, 0, 38)), "a.ain", "", "version 38");
  expectError(load(patched(good, 0, 37 << 24)), "a.ain", "", "big-endian");
  expectError(loadAin(textFile("a.ain", "Version 16\n")), "a.ain", "", "text graph");
  expectError(load(patched(good, 8, -1)), "a.ain", "", "node count -1");
  expectError(load(patched(good, 8, 30000)), "a.ain", "", "cut short");
  expectError(load(patched(good, 12 + 56, std::uint8_t{9})), "a.ain", "nodes", "node type 9");
  expectError(load(patched(good, 12 + 3 * 61 + 4, std::int16_t{3})), "a.ain", "links", "node 3");
  expectError(load(patched(good, 12 + 3 * 61, 1 << 30)), "a.ain", "", "cut short or damaged");
  for (const float wild : {std::numeric_limits<float>::quiet_NaN(), 1e30F}) {
    expectError(load(patched(good, 12, wild)), "a.ain", "nodes", "not a usable coordinate");
  }
  for (std::size_t size = 0; size < good.size(); ++size) EXPECT_FALSE(load(firstBytes(good, size))) << size;
}

TEST(AinFile, RealGraphsHaveOurZonesAndWriteBackTheSame) {
  SKIP_WITHOUT_REAL_MAPS();
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder())) {
    if (entry.path().extension() != ".ain") continue;
    SCOPED_TRACE(entry.path().string());
    const FileRef file = diskFile(entry.path());
    Graph graph = loadAin(file).value();
    EXPECT_TRUE(encodeAin(graph) == file.read().value());
    assignZones(graph);
    EXPECT_TRUE(encodeAin(graph) == file.read().value());
    ++count;
  }
  EXPECT_GE(count, 16);
}

}  // namespace
}  // namespace nodescope::waypoints
