#include <gmock/gmock.h>

#include <algorithm>

#include "core/level/source/source_data.h"
#include "core/model/overlay/legend.h"
#include "core/systems/waypoints/ain_file.h"
#include "core/systems/waypoints/system/open_waypoints.h"
#include "core/workspace/level_formats.h"
#include "tests/core/waypoints/waypoint_fixture.h"

namespace nodescope::waypoints {
namespace {

using namespace fixture;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<std::string> legendTitles(const SystemPtr& system) {
  std::vector<std::string> titles;
  for (const LegendEntry& entry : legendOf(system->overlay(), {})) titles.push_back(entry.title);
  return titles;
}

TEST(Waypoints, RoutesAndZonesFollowASwitch) {
  const SystemPtr shut = open(sampleLevel());
  const Answer refusal = shut->ask("route", {{"from", "0"}, {"to", "1"}, {"hull", "npc_citizen"}}).value();
  EXPECT_EQ(refusal.tone, Tone::Bad);
  ASSERT_EQ(refusal.offers.size(), 1U);
  const SystemPtr opened = shut->changed(refusal.offers[0].change, {}).value();
  EXPECT_THAT(route(opened, "0", "1"), ElementsAre(0, 1));
  EXPECT_THAT(shut->seenByHull(0)->summary(), HasSubstr("3 zones"));
  EXPECT_THAT(opened->seenByHull(0)->summary(), HasSubstr("2 zones"));
  EXPECT_EQ(shut->encode().value(), opened->encode().value());

  EXPECT_THAT(route(shut, "2", "3"), ElementsAre(2, 3));
  const SystemPtr detour = shut->changed({"switch", {{"entity", "yard_links"}, {"state", "off"}}}, {}).value();
  EXPECT_GT(route(detour, "2", "3").size(), 2U);
  EXPECT_FALSE(shut->changed({"switch", {{"entity", "gate"}}}, {}));
}

TEST(Waypoints, ADynamicLinkNamesWhatSwitchesIt) {
  const SystemPtr system = open(sampleLevel());
  const Answer answer = system->inspect(system->locate("gate_link")->item);
  EXPECT_THAT(answer.tables.at(1).rows.at(0).cells,
              ElementsAre(HasSubstr("gate_button"), "OnPressed", "TurnOn", "0 s"));
}

TEST(Waypoints, AllowUseLetsSomePassWhileOff) {
  for (const bool inverted : {false, true}) {
    Level level = sampleLevel();
    for (const char* name : {"gate_link", "yard_links"}) {
      named(level, name).set("initialstate", "0");
      named(level, name).set("allowuse", "npc_c*");
      named(level, name).set("invertallow", inverted ? "1" : "0");
    }
    const SystemPtr system = open(level);
    EXPECT_EQ(route(system, "2", "3", {{"monster", "npc_citizen"}}).size() == 2, !inverted);
    EXPECT_EQ(route(system, "2", "3", {{"monster", "npc_zombie"}}).size() == 2, inverted);
    // Only a controller reads InvertAllow.
    EXPECT_FALSE(route(system, "0", "1", {{"monster", "npc_citizen"}}).empty());
    EXPECT_TRUE(route(system, "0", "1", {{"monster", "npc_zombie"}}).empty());
  }
}

TEST(Waypoints, HullFlagsMakeALink) {
  Level level = sampleLevel();
  for (const KeyValue& key :
       {KeyValue{"startnode", "3"}, {"endnode", "10"}, {"spawnflags", "1"}, {"initialstate", "1"}}) {
    named(level, "gate_link").set(key.key, key.value);
  }
  const SystemPtr system = open(level, sampleGraph());
  EXPECT_THAT(route(system, "2", "9"), ElementsAre(2, 9));
  EXPECT_GT(route(system, "2", "9", {{"hull", "tiny"}}).size(), 2U);
}

TEST(Waypoints, RoutesHonourFlags) {
  const SystemPtr system = open(sampleLevel());
  for (const char* flag : {"off", "stale", "avoid", "bashable"}) {
    EXPECT_GT(route(flagged(system, "2", "3", flag), "2", "3").size(), 2U) << flag;
  }
  EXPECT_THAT(route(flagged(system, "2", "3", "precise"), "2", "3"), ElementsAre(2, 3));
  EXPECT_THAT(route(flagged(system, "2", "3", "bashable"), "2", "3", {{"abilities", "walk,bash"}}), ElementsAre(2, 3));
}

TEST(Waypoints, ClimbsAndJumpsNeedTheAbilityAndStayInLimits) {
  const SystemPtr system = open(sampleLevel());
  EXPECT_TRUE(route(system, "7", "11", {{"abilities", "walk"}}).empty());
  EXPECT_THAT(route(system, "7", "11", {{"abilities", "walk,climb"}}), Contains(12));
  EXPECT_TRUE(route(system, "8", "10", {{"hull", "npc_combine_s (human)"}}).empty());
  EXPECT_THAT(route(system, "8", "10", {{"hull", "npc_antlion"}}), ElementsAre(8, 10));
  const Arguments lowJumper{{"abilities", "walk,jump"}, {"rise", "40"}, {"distance", "400"}};
  EXPECT_TRUE(route(system, "8", "10", lowJumper).empty());
  EXPECT_THAT(route(system, "10", "8", lowJumper), ElementsAre(10, 8));
  EXPECT_FALSE(system->ask("route", {{"from", "0"}, {"to", "1"}, {"hull", "dragon"}}));
}

TEST(Waypoints, ASearchIsToldStepByStep) {
  const Answer answer = open(sampleLevel())->ask("route", {{"from", "2"}, {"to", "3"}}).value();
  EXPECT_THAT(answer.drawing.steps,
              ElementsAre(HasSubstr("Takes node 2"), HasSubstr("Takes node 3"), HasSubstr("240 units")));
}

TEST(Waypoints, TheLegendFollowsTheMode) {
  const SystemPtr system = open(sampleLevel());
  EXPECT_THAT(legendTitles(system), Contains("Final links"));
  EXPECT_THAT(legendTitles(system->seenByHull(0)),
              ::testing::IsSupersetOf({"Walk", "Jump", "Climb", "Fly", "Not for human"}));
  EXPECT_THAT(legendTitles(system->seenByHull(0)), Not(Contains("Final links")));
}

TEST(Waypoints, EveryEventCanBeLookedAtAndLinesPassTheStagesInOrder) {
  const SystemPtr system = open(sampleLevel());
  std::vector<std::string> titles;
  for (const Stage& stage : system->stages()) titles.push_back(stage.title);
  EXPECT_THAT(titles, ElementsAre("Place", "Candidates", "Prune", "Hull tests", "Zones"));
  for (EventIndex event = 0; event < system->eventCount(); ++event) {
    EXPECT_FALSE(system->inspect(system->facts(event).subject).headline.empty()) << system->tell(event);
    EXPECT_FALSE(system->highlight(event).overlay.bounds().empty()) << system->tell(event);
  }
  for (const StagedLine& line : system->overlay().stagedLines) EXPECT_TRUE(std::ranges::is_sorted(line.reached));
}

TEST(Waypoints, ChecksFindNineFaultsAtOnceAndOnlyNotesInTheSample) {
  Graph graph = sampleGraph();
  Level level = sampleLevel();
  for (const Finding& finding : open(level, graph)->findings())
    EXPECT_EQ(finding.severity, Severity::Note) << finding.message;
  ++graph.revision;
  graph.links[graph.findLink(NodeId(0), NodeId(1)).index()].moves[0] = 0;
  graph.nodes.resize(kMaxNodes + 1);
  graph.nodes[100].type = NodeType::Deleted;
  graph.nodes[101].offsets[1] = -384;
  for (std::size_t spoke = 1; spoke <= kMaxLinksPerNode; ++spoke)
    graph.links.push_back({NodeId(200), NodeId(200 + spoke), {kWalk}});
  named(level, "gate_link").set("endnode", "999");
  named(level, "yard_links").set("origin", "0 0 2000");
  EXPECT_THAT(
      codesOf(open(level, graph)),
      ::testing::IsSupersetOf({"revision-mismatch", "node-limit", "node-deleted", "node-fallen", "link-limit",
                               "node-unlinked", "dynamic-link-unknown-id", "dynamic-link-unused", "hull-zones"}));
}

TEST(Waypoints, FindsThePackedGraphThenTheLooseOneThenAnOldName) {
  const auto pack = std::make_shared<MemorySource>();
  const auto disk = std::make_shared<MemorySource>();
  Level level = sampleLevel();
  const auto source = std::make_shared<SourceData>(*level.source);
  source->pakfile = {pack, ""};
  level.source = source;
  const FileRef map{disk, "maps/source_sample.bsp"};
  std::vector<std::string> notes;
  const auto found = [&] { return findWaypointFile(map, level, notes).value_or(FileRef{}).source; };
  EXPECT_EQ(found(), nullptr);
  pack->add("maps/graphs/old.ain", {});
  EXPECT_EQ(found(), pack);
  EXPECT_THAT(codesOf(open(level)), Contains("packed-graph-name"));
  disk->add("maps/graphs/source_sample.ain", {});
  EXPECT_EQ(found(), disk);
  pack->add("maps/graphs/source_sample.ain", {});
  EXPECT_EQ(found(), pack);
  EXPECT_THAT(notes, ElementsAre(HasSubstr("old.ain")));
}

TEST(Waypoints, AGraphAloneRoutesButCannotBeExplained) {
  const SystemPtr system = openWaypoints({.stored = binaryFile("a.ain", encodeAin(sampleGraph())),
                                          .shown = GraphSource::Stored,
                                          .missingMap = {"a.ain", {}, "this needs the map"}},
                                         {})
                               .value();
  EXPECT_THAT(route(system, "id:1", "id:2"), ElementsAre(0, 1));
  EXPECT_EQ(fact<double>(system->ask("info", {}).value(), "hulls"), 10);
  EXPECT_EQ(system->ask("why", {{"from", "0"}, {"to", "1"}}).error().message(), "a.ain: this needs the map");
}

TEST(Waypoints, AlienSwarmsExampleGetsAGraphWithBothDynamicLinks) {
  SKIP_WITHOUT_REAL_MAPS();
  const Level level = loadLevel(realFile("source/maps/example_map_1.bsp")).value();
  const SystemPtr system = open(level);
  EXPECT_THAT(system->summary(), HasSubstr("78 nodes"));
  EXPECT_THAT(system->hullNames(), Contains("asw_drone (medium big)"));
  int resolved = 0;
  for (std::uint32_t index = 0; index < level.entities.size(); ++index) {
    if (level.entities[index].className() != "info_node_link") continue;
    EXPECT_THAT(system->inspect({ItemKind::Entity, index}).notes, Contains(HasSubstr("switches 1 link")));
    ++resolved;
  }
  EXPECT_EQ(resolved, 2);
}

}  // namespace
}  // namespace nodescope::waypoints
