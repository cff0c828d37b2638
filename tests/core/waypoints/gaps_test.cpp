// Gaps in a graph: how a route and "why" tell of them, and how fixes close them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/model/editing/node_editor.h"
#include "tests/core/waypoints/waypoint_fixture.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::waypoints {
namespace {

using namespace fixture;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// Rooms in a row, 384 wide, with two nodes in each. The doors lie to one side, so no node sees through them.
Level roomsInARow(int count, const std::vector<std::vector<KeyValue>>& more = {}) {
  const auto length = static_cast<float>(384 * count);
  std::vector<Block> blocks{{{{0, 0, -16}, {length, 512, 0}}}, {{{0, 0, 128}, {length, 512, 144}}}};
  for (int wall = 1; wall < count; ++wall) {
    const auto x = static_cast<float>(384 * wall);
    blocks.insert(blocks.end(), {{{{x - 4, 0, 0}, {x + 4, 400, 128}}}, {{{x - 4, 496, 0}, {x + 4, 512, 128}}}});
  }
  VbspWriter map;
  map.addModel(blocks);
  map.addEntity({{"classname", "worldspawn"}});
  for (int node = 0; node < 2 * count; ++node) {
    map.addEntity({{"classname", "info_node"},
                   {"origin", fmt::format("{} {} 8", 192 + 384 * (node / 2), 100 + 200 * (node % 2))},
                   {"nodeid", std::to_string(node + 1)}});
  }
  map.addEntity({{"classname", "npc_antlion"}, {"targetname", "bug"}, {"origin", "100 100 1"}});
  for (const std::vector<KeyValue>& entity : more) map.addEntity(entity);
  return loadLevel(binaryFile("rooms.bsp", map.write())).value();
}

SystemPtr withFirstOffer(const SystemPtr& system, const Answer& answer) {
  return after(after(system, {answer.offers.at(0).change}), answer.offers.at(0).further);
}

Cause causeOf(const SystemPtr& system, std::string_view code) {
  const std::vector<Cause> causes = groupByCause(system->findings());
  return causes.at(static_cast<std::size_t>(
      std::ranges::find(causes, code, [](const Cause& cause) { return cause.root().code; }) - causes.begin()));
}

TEST(WaypointGaps, NoRouteShowsTheGapAndATestedNodeThatClosesIt) {
  const SystemPtr system = open(roomsInARow(2));
  const Answer answer = system->ask("route", {{"from", "0"}, {"to", "2"}}).value();
  EXPECT_THAT(answer.cause, HasSubstr("2 nodes and the goal's has 2"));
  EXPECT_EQ(answer.tables.at(0).title, "Nearest misses");
  EXPECT_THAT(answer.tables.at(0).rows.at(0).cells.at(1), HasSubstr("sight lines are blocked"));
  EXPECT_THAT(answer.offers.at(0).further, IsEmpty());
  EXPECT_THAT(route(withFirstOffer(system, answer), "0", "2"), Contains(4));
}

TEST(WaypointGaps, ZonesThatAreNoNeighboursAreJoinedGapByGap) {
  SystemPtr system = open(roomsInARow(5));
  const Arguments ends{{"from", "0"}, {"to", "8"}};
  EXPECT_THAT(system->ask("route", ends)->advice, HasSubstr("over 3 other zones, so it has 4 gaps"));
  for (int gap = 0; gap < 4 && route(system, "0", "8").empty(); ++gap)
    system = withFirstOffer(system, *system->ask("route", ends));
  EXPECT_THAT(route(system, "0", "8"), Not(IsEmpty()));
}

TEST(WaypointGaps, ARouteFromAnNpcIsThatOfItsClassUnlessAHullIsChosen) {
  const SystemPtr system = open(roomsInARow(1));
  EXPECT_THAT(system->ask("route", {{"from", "bug"}, {"to", "1"}})->headline, HasSubstr("for npc_antlion (medium)"));
  EXPECT_THAT(system->ask("route", {{"from", "bug"}, {"to", "1"}, {"hull", "tiny"}})->headline, HasSubstr("for tiny"));
  const std::string firstChoice = system->formOf("route")->parameter("hull")->choices.front();
  EXPECT_THAT(system->ask("route", {{"from", "bug"}, {"to", "1"}, {"hull", firstChoice}})->headline,
              HasSubstr("antlion"));
}

TEST(WaypointGaps, FixAllJoinsEveryZoneAndLosesNoRoute) {
  const SystemPtr system = open(roomsInARow(3));
  const FixChain chain = system->nodeEditor()->fixAll(100, {}, {});
  EXPECT_EQ(chain.changes().size(), 2U);
  EXPECT_GT(chain.routes.gained, 0U);
  EXPECT_EQ(chain.routes.lost, 0U);
  EXPECT_THAT(route(after(system, chain.changes()), "bug", "4"), Not(IsEmpty()));
  EXPECT_TRUE(system->nodeEditor()->fixAll(1, {}, {}).reachedLimit);
  EXPECT_THAT(system->nodeEditor()->fixAll(100, groupByCause(system->findings()), {}).fixes, IsEmpty());
}

TEST(WaypointGaps, NoFixOpensAWayRoundALinkThatIsSwitchedOff) {
  // Humans have a forced link, which starts off. A node in the door would give it to the antlion, and to them for good.
  const SystemPtr system = open(
      roomsInARow(2, {{{"classname", "info_node_link"}, {"startnode", "2"}, {"endnode", "4"}, {"spawnflags", "1"}}}));
  const FixChoices choices = system->nodeEditor()->fixesFor(causeOf(system, "hull-zones"), {});
  EXPECT_THAT(choices.fixes, IsEmpty());
  EXPECT_THAT(choices.otherwise, HasSubstr("without harm"));
}

TEST(WaypointGaps, FallenBuriedAndDoubledNodesHaveFixes) {
  for (const auto& [origin, code] :
       {std::pair("-200 -100 300", "node-fallen"), {"0 200 8", "node-unlinked"}, {"-96 0 8", "node-deleted"}}) {
    Level level = sampleLevel();
    level.entities.push_back({{{"classname", "info_node"}, {"origin", origin}, {"nodeid", "50"}}});
    const SystemPtr system = open(level);
    const FixChoices choices = system->nodeEditor()->fixesFor(causeOf(system, code), {});
    ASSERT_FALSE(choices.fixes.empty()) << code << ": " << choices.otherwise;
    EXPECT_THAT(codesOf(after(system, choices.fixes.front().changes())), Not(Contains(code)));
  }
}

TEST(WaypointGaps, WhySpeaksOfTheGraphThatIsShown) {
  Graph graph = sampleGraph();
  graph.links.erase(graph.links.begin() + graph.findLink(NodeId(7), NodeId(9)).value);
  graph.links[graph.findLink(NodeId(2), NodeId(3)).index()].moves[kHumanHull] = 0;
  graph.links.push_back({NodeId(7), NodeId(11), {kWalk}});
  const SystemPtr system = open(sampleLevel(), graph);
  const auto why = [&](const char* from, const char* to) {
    return system->ask("why", {{"from", from}, {"to", to}}).value();
  };
  EXPECT_EQ(why("7", "9").tone, Tone::Bad);
  EXPECT_FALSE(fact<bool>(why("7", "9"), "linked"));
  EXPECT_TRUE(fact<bool>(why("7", "9"), "rebuiltLinked"));
  EXPECT_EQ(why("2", "3").tone, Tone::Warning);
  EXPECT_THAT(why("7", "11").headline, HasSubstr("linked in the stored graph; the human hull can walk"));
}

TEST(WaypointGaps, AStaleGraphIsShownOnlyWhereTheGameKeepsIt) {
  Graph graph = sampleGraph();
  ++graph.revision;
  for (const auto& [game, shown] :
       {std::pair("hl2", GraphSource::Stored), {"Episodic", GraphSource::Stored}, {"ep2", GraphSource::Rebuilt}}) {
    const auto disk = std::make_shared<MemorySource>();
    disk->add(fmt::format("{}/maps/a.bsp", game), sourceSample().write());
    disk->add(fmt::format("{}/maps/graphs/a.ain", game), encodeAin(graph));
    const Workspace workspace = workspaceOf({disk, fmt::format("{}/maps/a.bsp", game)});
    EXPECT_EQ(workspace.graphOf(SystemId::Waypoints), shown) << game;
    EXPECT_THAT(causeOf(workspace.system(SystemId::Waypoints)->system, "revision-mismatch").root().effect,
                HasSubstr(shown == GraphSource::Stored ? "keep it anyway" : "builds a new graph"));
  }
}

TEST(WaypointGaps, Level1sGapIsFoundAndClosedWithOneNode) {
  SKIP_WITHOUT_REAL_MAPS();
  const SystemPtr system = firstSystemOf(realFile("source/maps/level1.bsp"));
  const Answer answer = system->ask("route", {{"from", "ent:796"}, {"to", "79"}}).value();
  EXPECT_EQ(answer.tables.at(0).rows.at(0).cells.at(0), "57 → 59");
  EXPECT_THAT(answer.offers.at(0).further, IsEmpty());
  EXPECT_THAT(route(withFirstOffer(system, answer), "ent:796", "79"), Contains(104));
}

TEST(WaypointGaps, WhyDoesNotClaimALinkThatDd01sStoredGraphLacks) {
  SKIP_WITHOUT_REAL_MAPS();
  const Answer answer =
      firstSystemOf(realFile("source/maps/dd01_wh.bsp"))->ask("why", {{"from", "0"}, {"to", "57"}}).value();
  EXPECT_EQ(answer.tone, Tone::Bad);
  EXPECT_THAT(answer.headline, HasSubstr("No link"));
}

}  // namespace
}  // namespace nodescope::waypoints
