#include "core/systems/waypoints/build/builder.h"

#include <gmock/gmock.h>

#include "core/base/io/parallel.h"
#include "core/systems/waypoints/ain_file.h"
#include "core/systems/waypoints/explain/comparison.h"
#include "core/systems/waypoints/explain/link_story.h"
#include "core/workspace/level_formats.h"
#include "tests/support/test_files.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::waypoints {
namespace {

using namespace nodescope::testing;
using ::testing::HasSubstr;

Level levelOf(const VbspWriter& map) {
  return loadLevel(binaryFile("test.bsp", map.write())).value();
}

Recording built(const VbspWriter& map, Game game = Game::HalfLife2) {
  return buildGraph(levelOf(map), game);
}

Moves humanMoves(const Graph& graph, int a, int b) {
  const LinkId link = graph.findLink(NodeId(a), NodeId(b));
  return link ? graph.link(link).moves[kHumanHull] : 0;
}

Answer why(const Recording& recording, int a, int b) {
  return explainLink(recording, NodeId(a), NodeId(b), kHumanHull);
}

TEST(WaypointBuilder, WalksJumpsFliesAndClimbs) {
  const Graph graph = built(sourceSample()).graph;
  ASSERT_EQ(graph.nodes.size(), 18);
  EXPECT_EQ(graph.nodes[12].info, info::kClimbFoot);
  EXPECT_EQ(graph.nodes[13].info, info::kClimbOn);
  EXPECT_EQ(graph.nodes[17].info, info::kExitForward);
  EXPECT_EQ(graph.nodes[17].editorId, -1);
  EXPECT_EQ(humanMoves(graph, 0, 1), kWalk) << "through the door";
  EXPECT_EQ(humanMoves(graph, 4, 6), kWalk) << "up the hill";
  EXPECT_EQ(humanMoves(graph, 9, 10), kJump);
  EXPECT_EQ(humanMoves(graph, 14, 15), kFly);
  EXPECT_EQ(humanMoves(graph, 7, 12), kWalk);
  EXPECT_EQ(humanMoves(graph, 12, 13), kClimb);
  EXPECT_EQ(humanMoves(graph, 13, 17), kClimb);
  EXPECT_EQ(humanMoves(graph, 11, 17), kWalk);
  EXPECT_EQ(graph.nodes[11].zone, graph.nodes[0].zone);
  EXPECT_NE(graph.nodes[14].zone, graph.nodes[0].zone);
  EXPECT_EQ(humanMoves(built(sourceSample(), Game::AlienSwarm).graph, 9, 10), kJump | kCrawl);
}

TEST(WaypointBuilder, IsTheSameOnOneThreadAsOnAllAndCanBeCancelled) {
  Recording alone;
  withThreads(1, [&] { alone = built(sourceSample()); });
  const Recording together = built(sourceSample());
  EXPECT_TRUE(alone.graph == together.graph);
  EXPECT_TRUE(alone.events == together.events);
  const std::atomic<bool> cancelled = true;
  EXPECT_THROW(buildGraph(levelOf(sourceSample()), Game::HalfLife2, {{}, &cancelled}), Cancelled);
}

TEST(WaypointBuilder, StopsAtTheNodeLimit) {
  VbspWriter map = sourceSample();
  for (std::size_t node = 0; node < kMaxNodes; ++node)
    map.addEntity({{"classname", "info_node"}, {"origin", "0 0 999"}});
  const Recording recording = built(map);
  EXPECT_EQ(recording.graph.nodes.size(), kMaxNodes);
  EXPECT_EQ(recording.omittedNodes, 18);
  EXPECT_EQ(recording.graph.nodes.back().info, info::kExitForward) << "the very last is kept";
}

TEST(WaypointBuilder, AClimbNodeJustAboveTheFloorIsNoFootAndLosesItsFlags) {
  VbspWriter map = sourceSample();
  map.addEntity({{"classname", "info_node_climb"}, {"origin", "320 340 8"}, {"spawnflags", "3"}});
  const std::vector<Node> nodes = built(map).graph.nodes;
  ASSERT_EQ(nodes.size(), 20) << "the wall and the tower leave it one exit";
  EXPECT_EQ(nodes[17].info, info::kClimbOn);
  EXPECT_EQ(nodes[19].info, info::kExitRight);
  EXPECT_FLOAT_EQ(nodes[19].offsets[kHumanHull], 0.1F) << "its footprint starts in the wall";
}

TEST(WaypointBuilder, FollowsAlienSwarmsNodeClassesAndHullFlags) {
  const Level marine = loadLevel(testData("cases/source/marine.bsp")).value();
  EXPECT_EQ(buildGraph(marine, Game::AlienSwarm).graph.nodes.size(),
            buildGraph(marine, Game::HalfLife2).graph.nodes.size() + 1);
  EXPECT_EQ(spawnFlagOfHull(8, Game::AlienSwarm), 256);
  EXPECT_EQ(spawnFlagOfHull(9, Game::AlienSwarm), 1024);
  EXPECT_EQ(spawnFlagOfHull(11, Game::AlienSwarm), 4096);
  EXPECT_EQ(spawnFlagOfHull(9, Game::HalfLife2), 512);
}

TEST(WaypointBuilder, TakesANarrowWideShortHullFromAGraphThatShowsOne) {
  Graph graph;
  graph.nodes.resize(2);
  Link link{NodeId(0), NodeId(1)};
  link.moves[5] = kWalk;
  graph.links.assign(20, link);
  EXPECT_EQ(hullsOf(graph)[4].halfWidth(), 35);
  for (Link& each : graph.links) each.moves[4] = kWalk;
  EXPECT_EQ(hullsOf(graph)[4].halfWidth(), 35) << "low ceilings would explain that";
  graph.nodes.resize(10);
  for (Node& node : graph.nodes) node.offsets[7] = 8;
  EXPECT_EQ(hullsOf(graph)[4].halfWidth(), 16);
}

TEST(WaypointStory, NamesTheStepThatFailed) {
  VbspWriter map = sourceSample();
  for (const char* origin : {"-96 0 8", "-200 -100 300", "-280 -240 8"}) {
    map.addEntity({{"classname", "info_node"}, {"origin", origin}});
  }
  const Recording recording = built(map);
  EXPECT_THAT(why(recording, 0, 17).headline, HasSubstr("node 17 was deleted"));
  EXPECT_THAT(why(recording, 0, 18).headline, HasSubstr("too far above the floor"));
  EXPECT_THAT(why(recording, 2, 11).headline, HasSubstr("the limit is 720"));
  EXPECT_THAT(why(recording, 3, 8).headline, HasSubstr("sight lines are blocked"));
  EXPECT_THAT(why(recording, 3, 2).headline, HasSubstr("node 19 is nearer"));
  EXPECT_THAT(why(recording, 4, 14).headline, HasSubstr("only to air nodes"));

  const Answer jump = why(recording, 9, 10);
  EXPECT_EQ(jump.tone, Tone::Good);
  EXPECT_THAT(jump.drawing.steps.back(), HasSubstr("jump passes"));
  ASSERT_EQ(jump.path.size(), 11);
  EXPECT_GT(jump.path[7].z, jump.path.back().z);
}

TEST(WaypointBuilder, TestsAPairThatALinkEntityNames) {
  VbspWriter map = sourceSample();
  map.addEntity({{"classname", "info_node"}, {"origin", "-280 -240 8"}});
  EXPECT_EQ(humanMoves(built(map).graph, 2, 3), 0);
  map.addEntity({{"classname", "info_node_link"}, {"startnode", "4"}, {"endnode", "3"}});
  EXPECT_EQ(humanMoves(built(map).graph, 2, 3), kWalk);
}

TEST(WaypointComparison, BlamesPropsOnlyWhereTheyAre) {
  const Level level = levelOf(sourceSample());
  const Graph rebuilt = buildGraph(level, Game::HalfLife2).graph;
  EXPECT_EQ(explainComparison(level, rebuilt, rebuilt).tone, Tone::Good);
  Graph stored = rebuilt;
  stored.links[stored.findLink(NodeId(9), NodeId(10)).index()].moves[kHumanHull] = kWalk;
  stored.links.erase(stored.links.begin() + stored.findLink(NodeId(2), NodeId(3)).value);
  const Comparison comparison = compareGraphs(level, stored, rebuilt);
  EXPECT_EQ(comparison.total, rebuilt.links.size());
  EXPECT_EQ(comparison.agreeing, comparison.total - 1);
  EXPECT_EQ(comparison.humanAgreeing, comparison.total - 2);
  ASSERT_EQ(comparison.differences.size(), 2);
  EXPECT_FALSE(comparison.differences[0].prop);
  EXPECT_TRUE(comparison.differences[1].prop);
  EXPECT_EQ(explainComparison(level, stored, rebuilt).tone, Tone::Bad);
}

TEST(WaypointBuilder, AgreesWithTheGamesGraphsAtLeastAsPublished) {
  SKIP_WITHOUT_REAL_MAPS();
  struct Figures {
    std::string map;
    std::size_t agreeing;
    std::size_t total;
    std::size_t human;
  };
  // As published in docs/figures.md.
  for (const Figures& published : std::vector<Figures>{
           {"background02", 60, 60, 60},
           {"background12", 30, 30, 30},
           {"dd01_wh", 426, 470, 421},
           {"de_halo_final", 84, 84, 82},
           {"dm_thetunnel_v1_h", 881, 960, 869},
           {"facility01", 174, 177, 174},
           {"level1", 138, 139, 136},
           {"prologue01", 73, 74, 73},
           {"sdk_vehicles", 250, 256, 250},
           {"snowcomp1", 44, 44, 44},
           {"standoff_example", 431, 433, 431},
           {"testroom_pplatform", 159, 159, 159},
       }) {
    SCOPED_TRACE(published.map);
    const Level level = *loadMapFiles(realFile("source/maps/" + published.map + ".bsp")).value().level;
    const Graph stored = loadAin(realFile("source/maps/graphs/" + published.map + ".ain")).value();
    const Comparison found = compareGraphs(level, stored, buildGraph(level, Game::HalfLife2, {}, &stored).graph);
    EXPECT_EQ(found.unmatchedNodes, 0);
    EXPECT_GE(found.agreeing, published.agreeing);
    EXPECT_GE(found.agreeing * published.total, published.agreeing * found.total);
    EXPECT_GE(found.humanAgreeing, published.human);
    EXPECT_GE(found.humanAgreeing * published.agreeing, published.human * found.agreeing);
  }
}

TEST(WaypointBuilder, GivesAnAlienSwarmMapItsNodesTwelveHullsAndLinks) {
  SKIP_WITHOUT_REAL_MAPS();
  const Graph graph = buildGraph(loadLevel(realFile("source/maps/example_map_1.bsp")).value(), Game::AlienSwarm).graph;
  EXPECT_EQ(graph.nodes.size(), 78);
  EXPECT_EQ(graph.hullCount, 12);
  EXPECT_GT(graph.links.size(), 200);
}

}  // namespace
}  // namespace nodescope::waypoints
