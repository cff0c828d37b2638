#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "core/base/graph/a_star.h"
#include "core/base/graph/breadth_first.h"
#include "core/base/graph/cheapest_paths.h"
#include "core/base/graph/disjoint_sets.h"
#include "core/base/graph/strong_components.h"

namespace nodescope {
namespace {

using ::testing::ElementsAre;
using Node = std::uint32_t;

constexpr float kNoWay = std::numeric_limits<float>::infinity();
constexpr Node kCount = 24;
constexpr unsigned kSeeds = 40;

/// With loops, doubled edges and edges that cost nothing. Its answers are by Floyd and Warshall's algorithm, which
/// shares nothing with those under test.
struct RandomGraph {
  struct Edge {
    Node to;
    float cost;
  };
  enum class Kind : std::uint8_t { Weighted, UnitCosts, TwoWay };

  RandomGraph(unsigned seed, Kind kind) : edges(kCount), least(kCount, std::vector(kCount, kNoWay)) {
    std::mt19937 random(seed);
    const auto add = [&](Node from, Node to, float cost) {
      edges[from].push_back({to, cost});
      least[from][to] = std::min(least[from][to], cost);
    };
    for (unsigned edge = 0; edge < 2 * seed; ++edge) {
      const auto from = static_cast<Node>(random() % kCount);
      const auto to = static_cast<Node>(random() % kCount);
      add(from, to, kind == Kind::Weighted ? static_cast<float>(random() % 6) : 1);
      if (kind == Kind::TwoWay) add(to, from, 1);
    }
    for (Node via = 0; via < kCount; ++via) {
      least[via][via] = 0;
      for (std::vector<float>& row : least) {
        for (Node to = 0; to < kCount; ++to) row[to] = std::min(row[to], row[via] + least[via][to]);
      }
    }
  }

  bool reaches(Node from, Node to) const { return least[from][to] < kNoWay; }
  auto neighbours() const {
    return [this](Node node, const auto& reach) {
      for (const Edge& edge : edges[node]) reach(edge.to, edge.cost);
    };
  }

  std::vector<std::vector<Edge>> edges;
  std::vector<std::vector<float>> least;
};

TEST(CheapestPaths, GivesEachNodeItsLeastCostFromTheStartsAndAWayBack) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const RandomGraph graph(seed, RandomGraph::Kind::Weighted);
    const PathTree<float> tree = cheapestPaths<float>(kCount, std::array<Node, 3>{0, 5, 5}, graph.neighbours());
    for (Node node = 0; node < kCount; ++node) {
      ASSERT_EQ(tree.costs[node], std::min(graph.least[0][node], graph.least[5][node])) << seed;
      const Node parent = tree.parents[node];
      ASSERT_EQ(parent == node, node == 0 || node == 5 || std::isinf(tree.costs[node])) << seed;
      ASSERT_EQ(tree.costs[parent] + graph.least[parent][node], tree.costs[node]) << seed;
    }
  }
}

TEST(CheapestPaths, OfEqualWaysTakesTheOneByTheLowerNodeAndCallsNoOtherCheaper) {
  const std::vector<std::vector<Node>> diamond{{2, 1}, {3}, {3}, {}};
  std::vector<bool> cheaper;
  const auto tree = cheapestPaths<double>(4, std::array<Node, 1>{0}, [&](Node node, const auto& reach) {
    for (const Node next : diamond[node]) cheaper.push_back(reach(next, 1));
  });
  EXPECT_THAT(tree.parents, ElementsAre(0, 0, 0, 1));
  EXPECT_THAT(cheaper, ElementsAre(true, true, true, false));
}

TEST(AStar, FindsTheLeastCostInOneSearchAfterAnother) {
  AStar search;
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const RandomGraph graph(seed, RandomGraph::Kind::Weighted);
    for (Node goal = 0; goal < kCount; ++goal) {
      const auto estimate = [&](Node node) { return graph.reaches(node, goal) ? graph.least[node][goal] / 2 : 0; };
      ASSERT_EQ(search.run(kCount, 0, goal, graph.neighbours(), estimate), graph.reaches(0, goal)) << seed;
      ASSERT_EQ(search.costTo(goal), graph.least[0][goal]) << seed;
    }
  }
}

TEST(BreadthFirst, GivesWhatOnlyThisStartReachesNearestFirst) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const RandomGraph graph(seed, RandomGraph::Kind::UnitCosts);
    BreadthFirst search(kCount);
    for (Node start = 0; start < kCount; ++start) {
      std::vector<Node> expected;
      for (Node node = 0; node < kCount; ++node) {
        if (graph.reaches(start, node) && !search.reached(node)) expected.push_back(node);
      }
      const auto found = search.spread(start, [&](Node node, const auto& reach) {
        for (const RandomGraph::Edge& edge : graph.edges[node]) reach(edge.to);
      });
      const std::vector<float>& hops = graph.least[start];
      ASSERT_TRUE(std::ranges::is_permutation(found, expected));
      ASSERT_TRUE(std::ranges::is_sorted(found, {}, [&](Node node) { return hops[node]; }));
      for (const Node node : found) ASSERT_EQ(hops[search.parentOf(node)], std::max(hops[node] - 1, 0.0F));
    }
    EXPECT_EQ(search.order().size(), kCount);
  }
}

TEST(StrongComponents, HoldNodesThatReachEachOtherAndComeAfterThoseThatTheyLeadTo) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const RandomGraph graph(seed, RandomGraph::Kind::UnitCosts);
    const auto components = strongComponents<Node>(
        kCount, [&](std::size_t node) { return std::span(graph.edges[node]); }, &RandomGraph::Edge::to);
    std::vector<std::optional<std::size_t>> placeOf(kCount);
    for (std::size_t place = 0; place < components.size(); ++place) {
      for (const Node node : components[place]) ASSERT_FALSE(std::exchange(placeOf[node], place)) << seed;
    }
    for (Node from = 0; from < kCount; ++from) {
      for (Node to = 0; to < kCount; ++to) {
        ASSERT_EQ(placeOf[from].value() == placeOf[to], graph.reaches(from, to) && graph.reaches(to, from)) << seed;
        ASSERT_TRUE(!graph.reaches(from, to) || placeOf[from] >= placeOf[to]) << seed;
      }
    }
  }
}

TEST(StrongComponents, TakeARingTooLongForRecursion) {
  constexpr Node kLength = 300'000;
  const auto next = [](std::size_t node) { return std::array{(node + 1) % kLength}; };
  EXPECT_THAT(strongComponents<Node>(kLength, next), ElementsAre(::testing::SizeIs(kLength)));
}

TEST(DisjointSets, AreLedByTheirLowestMember) {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const RandomGraph graph(seed, RandomGraph::Kind::TwoWay);
    DisjointSets sets(kCount);
    for (Node from = kCount; from-- > 0;) {
      for (const RandomGraph::Edge& edge : graph.edges[from]) sets.join(from, edge.to);
    }
    const std::vector<Node> leaders = DisjointSets(sets).leaders();
    for (Node node = 0; node < kCount; ++node) {
      Node lowest = 0;
      while (!graph.reaches(node, lowest)) ++lowest;
      ASSERT_EQ(leaders[node], lowest) << seed;
      ASSERT_EQ(sets.leaderOf(node), lowest) << seed;
    }
  }
}

}  // namespace
}  // namespace nodescope
