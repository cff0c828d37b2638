#include <gmock/gmock.h>

#include "core/model/overlay/legend.h"
#include "core/nodegraph/builder.h"
#include "core/systems/nodegraph/checks/run_checks.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/system/questions.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;

MapGraphs graphsOf(const TextMap& map, std::string_view game = "half-life", std::optional<StoredGraph> stored = {}) {
  const auto site = map.site(game);
  return {map.file(), site, std::move(stored), buildGraph(*site)};
}

MapGraphs graphsOf(const FileRef& file) {
  MapFiles files = loadMapFiles(file).value();
  return {file, files.site, std::move(files.stored), buildGraph(*files.site)};
}

std::vector<std::string> codesOf(const MapGraphs& graphs) {
  std::vector<std::string> codes;
  for (const Finding& finding : runChecks(graphs, graphs.inGame())) codes.push_back(finding.code);
  return codes;
}

Finding findingOf(const MapGraphs& graphs, std::string_view code) {
  for (const Finding& finding : runChecks(graphs, graphs.inGame())) {
    if (finding.code == code) return finding;
  }
  ADD_FAILURE() << "no finding " << code;
  return {};
}

Result<Answer> tryAsking(const MapGraphs& graphs, std::string_view question, const Arguments& arguments) {
  const NodeGraphFiles files{.site = std::shared_ptr<const Site>(std::shared_ptr<void>(), graphs.site())};
  return NodeGraphSystem(std::make_shared<NodeGraphMap>(files), GraphSource::Rebuilt).ask(question, arguments);
}

Answer ask(const MapGraphs& graphs, std::string_view question, const Arguments& arguments) {
  return tryAsking(graphs, question, arguments).value();
}

/// The verdict, then each tested hull's cause.
std::string causesOf(const MapGraphs& graphs, int from, int to) {
  const LinkStory story = explainLink(graphs, GraphSource::Rebuilt, NodeIndex(from), NodeIndex(to));
  std::string text(codeOf(story.verdict));
  for (const WalkStory& test : story.tests) text += ", " + std::string(nameOf(test.cause));
  return text;
}

/// A corridor along x.
TextMap corridor() {
  return TextMap().room({{-512, -128, 0}, {512, 128, 256}});
}

TextMap& addErrand(TextMap& map, Vec3 monster, Vec3 script) {
  return map.point("monster_scientist", monster, {{"targetname", "doc"}})
      .point("scripted_sequence", script, {{"targetname", "errand"}, {"m_iszEntity", "doc"}, {"m_fMoveTo", "1"}});
}

TEST(Why, NamesTheCauseInEveryTerrainLane) {
  const MapGraphs graphs = graphsOf(testData("made/maps/terrain.bsp"));
  const std::vector<std::string> lanes{
      "linked, passes, passes, passes, passes", "linked, passes, passes, passes, wall",
      "linked, passes, passes, passes, passes", "linked, no floor under a corner, passes",
      "linked, step too high, passes",          "linked, passes, headroom, wall",
      "linked, passes, headroom, wall",         "walk-rejected, wall, wall",
      "linked, passes, passes, wall, wall",     "linked, passes, passes, passes, passes",
      "linked, no floor under a corner, passes"};
  for (int lane = 0; lane < std::ssize(lanes); ++lane)
    EXPECT_EQ(causesOf(graphs, 2 * lane, 2 * lane + 1), lanes[lane]) << lane;
}

TEST(Why, NamesTheCauseInEveryEntityLane) {
  SKIP_WITHOUT_REAL_MAPS();
  const MapGraphs graphs = graphsOf(realFile("made/maps/entities.bsp"));
  const std::string open = "linked, passes, passes, passes, passes";
  const std::string shut = "linked, passes, passes, passes, wall";
  const std::vector<std::string> lanes{shut,
                                       shut,
                                       shut,
                                       open,
                                       shut,
                                       shut,
                                       "walk-rejected, wall, wall",
                                       "linked, monsterclip, passes",
                                       open,
                                       open,
                                       "walk-rejected, clip brush, clip brush",
                                       "two-entities"};
  for (int lane = 0; lane < std::ssize(lanes); ++lane)
    EXPECT_EQ(causesOf(graphs, 2 * lane, 2 * lane + 1), lanes[lane]) << lane;
  EXPECT_THAT(ask(graphs, "why", {{"from", "nrp:4"}, {"to", "nrp:5"}}).headline,
              HasSubstr("func_door \"locked\" (*3)"));
}

TEST(Why, NamesTheFaceTheKindAndTheNearerNode) {
  const MapGraphs graphs = graphsOf(corridor()
                                        .box({{300, -128, 0}, {316, 128, 256}}, "brick")
                                        .node({-200, 0, 16})
                                        .node({0, 7, 16})
                                        .node({200, 0, 16})
                                        .node({400, 0, 16})
                                        .airNode({0, 0, 100}));
  const auto why = [&](const char* to) { return ask(graphs, "why", {{"from", "nrp:0"}, {"to", to}}).headline; };
  EXPECT_THAT(why("nrp:2"), HasSubstr("node 1 is nearer and only 2.0° off"));
  EXPECT_THAT(why("nrp:3"), HasSubstr("brick) at 300 0 8"));
  EXPECT_THAT(why("nrp:4"), HasSubstr("different kinds, land and air"));
  for (const char* bad : {"99", "-1", "nrp:0", "ent:0", "1,2,3", "x"}) {
    EXPECT_FALSE(tryAsking(graphs, "why", {{"from", "nrp:0"}, {"to", bad}})) << bad;
  }
}

TEST(Check, FindsTheGamesFaultsInRealMaps) {
  SKIP_WITHOUT_REAL_MAPS();
  const auto codes = [](const char* path) { return codesOf(graphsOf(realFile(path))); };
  EXPECT_EQ(std::ranges::count(codes("made/maps/sees_128.bsp"), "too-many-links"), 129);
  EXPECT_THAT(codes("made/maps/queue_full.bsp"), Contains("queue-overflow"));
  EXPECT_THAT(codes("made/maps/needs_sorting.bsp"), Contains("garbled-routes"));
  EXPECT_THAT(codes("other-layouts/v23/maps/sc_mazing.bsp"), Contains("garbled-routes"));
  EXPECT_THAT(codes("odd/stale-graph/maps/shl6.bsp"), Contains("stale-graph"));
  EXPECT_THAT(codes("half-life/justfight/maps/next.bsp"), IsSupersetOf({"route-erased", "inline-cut"}));
  EXPECT_THAT(codes("half-life/shl/maps/shl14.bsp"), Not(Contains(::testing::AnyOf("route-erased", "inline-cut"))));
}

TEST(Check, ShippedMapsAreNotStaleAndTheirListsAreShort) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "half-life")) {
    if (entry.path().extension() != ".bsp") continue;
    const auto codes = codesOf(graphsOf(diskFile(entry.path())));
    EXPECT_THAT(codes, Not(Contains(::testing::AnyOf("stale-graph", "garbled-routes")))) << entry.path();
    EXPECT_LE(codes.size(), 20U) << entry.path();
  }
}

TEST(Reported, AMomentaryDoorAcrossALinkIsNamedAsUnroutable) {
  TextMap map =
      corridor().brushEntity("momentary_door", {{-8, -128, 0}, {8, 128, 256}}).node({-200, 0, 16}).node({200, 0, 16});
  const MapGraphs graphs = graphsOf(addErrand(map, {-300, 0, 0}, {300, 0, 0}));
  EXPECT_EQ(findingOf(graphs, "unroutable-entity").severity, Severity::Warning);
  const Answer route = ask(graphs, "route", {{"from", "doc"}, {"to", "errand"}});
  EXPECT_EQ(route.tone, Tone::Bad);
  EXPECT_THAT(route.tables.at(0).rows.at(0).cells.at(1),
              HasSubstr("momentary_door (*1), a class that routing never passes"));
}

TEST(Reported, ALinkThatHangsOnTheHeadingIsCalledFragile) {
  // The link runs at -0.9°. Cut to 0° it clears the jamb, and exact or rounded down it does not.
  TextMap map = corridor()
                    .box({{300, -128, 0}, {316, -20, 256}})
                    .box({{300, 24, 0}, {316, 128, 256}})
                    .node({-400, 0, 16})
                    .node({400, -13, 16});
  addErrand(map, {-400, 90, 0}, {450, 90, 0});
  const MapGraphs retail = graphsOf(map);
  EXPECT_EQ(causesOf(retail, 0, 1), "linked, passes, passes, wall, wall");
  EXPECT_THAT(ask(retail, "why", {{"from", "0"}, {"to", "1"}}).notes,
              Contains(HasSubstr("Fragile for small and human")));
  EXPECT_THAT(findingOf(graphsOf(map, "heading-rounded-down"), "script-unreachable").advice, HasSubstr("fragile"));
  EXPECT_FALSE(ask(retail, "fragile", {}).tables.at(0).rows.empty());
}

TEST(Reported, AZombieBehindACounterIsStrandedOnBlindFloor) {
  const MapGraphs graphs = graphsOf(corridor()
                                        .box({{200, -128, 0}, {232, 128, 40}})
                                        .node({-200, 0, 16})
                                        .node({100, 0, 16})
                                        .point("monster_zombie", {300, 0, 0}));
  EXPECT_EQ(findingOf(graphs, "monster-stranded").position, Vec3(300, 0, 0));
  EXPECT_THAT(ask(graphs, "route", {{"from", "ent:3"}, {"to", "0"}}).headline, HasSubstr("sees no land node"));
  const Answer blind = ask(graphs, "blind-floor", {});
  ASSERT_FALSE(blind.drawing.overlay.polygons.empty());
  EXPECT_GT(blind.drawing.overlay.bounds().low.x, 216);
}

TEST(Reported, ADoorWhoseModelNumberChangedMakesTheGraphStale) {
  const Bounds doorway{{-8, -128, 0}, {8, 128, 256}};
  const TextMap before = corridor().brushEntity("func_door", doorway).node({-200, 0, 16}).node({200, 0, 16});
  const TextMap after = corridor()
                            .brushEntity("func_wall", {{400, 100, 0}, {420, 120, 20}})
                            .brushEntity("func_door", doorway)
                            .node({-200, 0, 16})
                            .node({200, 0, 16});
  // Only a compiled map's model numbers are final, so these stand for compiled ones.
  const auto checkAgainst =
      [stored = StoredGraph{before.file("test.nod"), buildGraph(*before.site()).graph}](const TextMap& map) {
        Level level = loadLevel(map.file()).value();
        level.format = LevelFormat::GoldSrcBsp;
        const auto site =
            std::make_shared<const Site>(std::make_shared<const Level>(level), loadGameProfile("half-life").value());
        return codesOf(MapGraphs(map.file(), site, stored, buildGraph(*site)));
      };
  EXPECT_THAT(checkAgainst(before), Not(Contains("stale-graph")));
  EXPECT_THAT(checkAgainst(after), Contains("stale-graph"));
}

TEST(Reported, ANodeSunkIntoTheFloorIsFoundInSolid) {
  const MapGraphs graphs = graphsOf(corridor().node({-200, 0, 16}).node({0, 0, -2}).node({200, 50, 16}));
  EXPECT_EQ(findingOf(graphs, "node-in-solid").position, Vec3(0, 0, -2));
  EXPECT_EQ(causesOf(graphs, 1, 0), "starts-in-solid");
}

TEST(Reported, AirNodesUnderWaterAreBlamedForAStrandedIchthyosaur) {
  const MapGraphs graphs = graphsOf(corridor()
                                        .box({{-512, -128, 0}, {512, 128, 200}}, "!water")
                                        .airNode({-200, 0, 80})
                                        .airNode({200, 0, 80})
                                        .point("monster_ichthyosaur", {0, 0, 80}));
  EXPECT_THAT(findingOf(graphs, "monster-stranded").advice, HasSubstr("info_node_air under water"));
}

TEST(Reported, AMonsterWhoseBoxStartsInAClipHullIsNamedAndTheHullShown) {
  const MapGraphs graphs = graphsOf(corridor()
                                        .box({{8, -32, 0}, {40, 32, 256}}, "clip")
                                        .node({-200, 90, 16})
                                        .node({200, 90, 16})
                                        .point("monster_barney", {0, 0, 0}));
  EXPECT_THAT(findingOf(graphs, "hull-does-not-fit").message, HasSubstr("monster_barney"));
  EXPECT_THAT(ask(graphs, "route", {{"from", "ent:3"}, {"to", "1"}}).headline, HasSubstr("starts inside a clip hull"));
  const Answer hull = ask(graphs, "clip-hull", {{"at", "0,0,0"}});
  EXPECT_TRUE(std::ranges::any_of(hull.drawing.overlay.polygons, [](const Polygon& face) {
    return std::ranges::all_of(face.corners, [](Vec3 corner) { return std::abs(corner.x + 8) < 0.01F; });
  }));
}

TEST(Check, FindsMisplacedAndDroppedNodes) {
  TextMap map = TextMap()
                    .room({{-512, -512, 0}, {512, 512, 900}})
                    .node({0, 0, 16})
                    .node({0, 0, 20})
                    .node({100, 0, 800})
                    .node({-100, 0, 16})
                    .airNode({0, 0, 100})
                    .node({9, 90, 16});
  const auto profile =
      loadGameProfile(textFile("five.json", R"({"version": 1, "extends": "half-life", "maxNodes": 5})")).value();
  const auto site = std::make_shared<const Site>(map.site()->level, profile);
  EXPECT_THAT(codesOf(MapGraphs(map.file(), site, {}, buildGraph(*site))),
              IsSupersetOf({"node-duplicate", "node-floating", "node-isolated", "too-many-nodes"}));
}

TEST(Questions, IslandsSearchRowCoverAndRouteHaveTheRightValues) {
  // Two rooms joined by a vent.
  const MapGraphs graphs = graphsOf(corridor()
                                        .box({{-16, -128, 48}, {16, 128, 256}})
                                        .node({-400, 0, 16})
                                        .node({-100, 0, 16})
                                        .node({100, 0, 16})
                                        .node({400, 0, 16}));
  EXPECT_THAT(ask(graphs, "islands", {{"hull", "human"}}).headline, HasSubstr("2 islands"));
  EXPECT_THAT(ask(graphs, "islands", {{"hull", "small"}}).headline, HasSubstr("1 island "));
  EXPECT_EQ(ask(graphs, "search", {{"from", "0"}, {"to", "3"}, {"hull", "small"}}).drawing.steps.back(),
            "Settle node 3 at 800 units");
  EXPECT_THAT(ask(graphs, "row", {{"from", "0"}}).headline, HasSubstr("routes to 1 of 3"));
  EXPECT_THAT(ask(graphs, "cover", {{"from", "0"}, {"threat", "-300,0,0"}, {"hull", "small"}}).headline,
              HasSubstr("2 of the 4 nodes"));
  EXPECT_THAT(ask(graphs, "route", {{"from", "0"}, {"to", "3"}, {"hull", "small"}}).headline,
              HasSubstr("3 hops, 800 units"));
  EXPECT_THAT(ask(graphs, "route", {{"from", "-400,0,0"}, {"to", "400,0,0"}, {"monster", "headcrab"}}).headline,
              HasSubstr("goes straight"));
  EXPECT_THAT(ask(graphs, "route", {{"from", "0"}, {"to", "3"}, {"monster", "monster_zombie"}})
                  .tables.at(0)
                  .rows.at(0)
                  .cells.at(1),
              HasSubstr("headroom"));
}

TEST(Report, CountsTheSameLinksAtEachStageAsTheRebuildAndOpensWithoutNodes) {
  SKIP_WITHOUT_REAL_MAPS();
  const Workspace workspace =
      workspaceOf(realFile("half-life/justfight/maps/graphs/next.nrp")).withGraph(GraphSource::Rebuilt);
  ASSERT_EQ(workspace.systems().at(0), SystemId::Report);
  ASSERT_EQ(workspace.systems().at(1), SystemId::Nodes);
  for (std::size_t entry = 0; entry < 3; ++entry) {
    EXPECT_EQ(legendOf(workspace.system(SystemId::Report).value().system->overlay(), {}).at(entry).count,
              legendOf(workspace.system(SystemId::Nodes).value().system->overlay(), {}).at(entry).count);
  }
  EXPECT_THAT(firstSystemOf(realFile("odd/aborted-report/t_bola.nrp"))->summary(), HasSubstr("no nodes"));
}

}  // namespace
}  // namespace nodescope::testing
