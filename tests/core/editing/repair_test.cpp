#include <gmock/gmock.h>

#include <cmath>

#include "core/nodegraph/builder.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/systems/nodegraph/checks/run_checks.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using Edges = std::vector<std::vector<std::pair<int, float>>>;

/// Bellman and Ford's search, which shares nothing with the builder's.
std::vector<double> distancesFrom(const Edges& edges, int source) {
  std::vector<double> distances(edges.size(), INFINITY);
  distances[source] = 0;
  std::vector<int> changed{source};
  for (std::size_t next = 0; next < changed.size(); ++next) {
    const int node = changed[next];
    for (const auto& [to, weight] : edges[node]) {
      if (distances[node] + weight >= distances[to]) continue;
      distances[to] = distances[node] + weight;
      changed.push_back(to);
    }
  }
  return distances;
}

/// Checks the file against the links that passed the walk. Large graphs are checked from a spread of sources.
void expectSound(const Site& site, const Recording& build) {
  const Graph graph = loadNod(binaryFile("x.nod", encodeNod(build.graph))).value().graph;
  ASSERT_TRUE(graph.repaired);
  const auto count = static_cast<int>(graph.nodes.size());
  const Passages passages = passagesOf(graph, &site);
  for (std::size_t index = 0; index < TableId::kCount; ++index) {
    const TableId table = TableId::at(index);
    Edges kept(count);
    Edges walked(count);
    std::vector<float> weights(static_cast<std::size_t>(count) * count, -1);
    for (const GraphLink& link : graph.links) {
      if (!isUsable(link.bits, passages[graph.indexOf(link)], table)) continue;
      kept[link.from.index()].emplace_back(link.to.value, link.weight);
      weights[link.from.index() * count + link.to.index()] = link.weight;
    }
    for (const Candidate& link : build.candidates) {
      if (isUsable(link.bits, passageThrough(link.entity, site), table))
        walked[build.label(link.from)].emplace_back(build.label(link.to), 1);
    }
    std::vector<NextHops> rows;
    for (int from = 0; from < count; ++from) rows.push_back(decodeRow(graph, table, NodeNumber(from)));
    for (int from = 0; from<count; from += count> 256 ? 13 : 1) {
      const std::vector<double> steps = distancesFrom(walked, from);
      const std::vector<double> shortest =
          count <= 256 ? distancesFrom(kept, from) : std::vector<double>(count, INFINITY);
      for (int to = 0; to < count; ++to) {
        double length = 0;
        int here = from;
        for (int hops = 0; here != to && rows[here][to] != here; here = rows[here][to]) {
          const float weight = weights[static_cast<std::size_t>(here) * count + rows[here][to]];
          if (weight < 0 || ++hops > count) FAIL() << "a loop, or a hop without a link, from " << from << " to " << to;
          length += weight;
        }
        if ((here == to) != std::isfinite(steps[to]) || (here == to && length > shortest[to] + 0.01)) {
          FAIL() << "a missing or long route from " << from << " to " << to << " for the " << table.describe();
        }
      }
    }
  }
}

TEST(Repair, EveryHalfLifeAndMadeMapGetsEveryRoute) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const char* folder : {"half-life", "made"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / folder)) {
      if (entry.path().extension() != ".bsp") continue;
      SCOPED_TRACE(entry.path());
      const auto site = loadMapFiles(diskFile(entry.path())).value().site;
      expectSound(*site, buildGraph(*site, {.repair = true}));
    }
  }
}

TEST(Repair, KeepsTheLinkThatANodeOnAPostWouldRemove) {
  const TextMap map = TextMap()
                          .room({{-512, -128, 0}, {512, 128, 400}})
                          .box({{-2, -22, 0}, {2, -18, 24}})
                          .node({-400, 0, 16})
                          .node({0, -20, 40})
                          .node({400, 0, 16});
  const auto site = map.site();
  ASSERT_EQ(buildGraph(*site).findCandidate(NodeIndex(0), NodeIndex(2))->fate, Fate::InlineRejected);
  const Recording repaired = buildGraph(*site, {.repair = true});
  expectSound(*site, repaired);
  EXPECT_THAT(repaired.repairNotes, ::testing::Contains(::testing::StartsWith("Kept 2 links")));

  const ScratchFolder folder;
  folder.write("graphs/post.nod", encodeNod(repaired.graph));
  const SystemPtr reopened = firstSystemOf(diskFile(folder.write("post.map", asBytes(map.text()))));
  EXPECT_THAT(reopened->summary(), ::testing::HasSubstr("Repaired graph"));
  for (const Finding& finding : reopened->findings())
    EXPECT_THAT(finding.code, ::testing::Not(::testing::AnyOf("stale-graph", "inline-cut")));
}

TEST(Repair, BuildsPastABadNodeAndKeepsEachNodeUnderTheLinkLimit) {
  TextMap map = TextMap().room({{-512, -512, 0}, {512, 512, 128}});
  for (int node = 0; node < 12; ++node) map.node({400 * std::cos(node * 0.5), 400 * std::sin(node * 0.5), 16});
  GameProfile profile = loadGameProfile("half-life").value();
  profile.maxLinksPerNode = 6;
  const Site site(map.site()->level, profile);
  ASSERT_TRUE(buildGraph(site).stop);
  const Recording repaired = buildGraph(site, {.repair = true});
  expectSound(site, repaired);
  for (const GraphNode& node : repaired.graph.nodes) EXPECT_EQ(node.linkCount, 5U);
}

}  // namespace
}  // namespace nodescope::testing
