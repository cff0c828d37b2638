#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "core/base/io/parallel.h"
#include "core/model/cause.h"
#include "core/model/editing/write_back.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/systems/nodegraph/fixing/fixer.h"
#include "tests/support/faulty_maps.h"
#include "tests/support/has_match.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

/// The map as it is after being saved with the changes and read again.
Workspace savedWith(Workspace workspace, const std::vector<Change>& changes) {
  for (const Change& change : changes) workspace = workspace.withChange(SystemId::Nodes, change).value();
  const FileRef& map = workspace.files().mapFile;
  return workspaceOf(binaryFile(
      map.name(), editedMapFile(map, *workspace.level(), workspace.editedNodeGraph()->edits().nodes).value()));
}

/// Errors and warnings, by code.
std::map<std::string, int> seriousFindings(const Workspace& workspace) {
  std::map<std::string, int> counts;
  for (const Cause& cause : groupByCause(workspace.editedNodeGraph()->findings())) {
    for (const Finding& effect : cause.effects) {
      if (effect.severity != Severity::Note && effect.code != "stale-graph")
        ++counts[std::string(nameOf(effect.severity)) + ' ' + effect.code];
    }
  }
  return counts;
}

FixChoices fixesOfFirst(const Workspace& workspace, std::string_view code) {
  const auto graph = workspace.editedNodeGraph();
  for (const Cause& cause : groupByCause(graph->findings())) {
    if (cause.root().code == code) return graph->fixer().fixesFor(cause);
  }
  throw std::runtime_error("no such cause");
}

/// By following the tables, hop by hop: a hull, and two nodes by their places in entity order.
std::set<std::array<int, 3>> walkersRoutes(const Workspace& workspace, std::span<const int> originalOf) {
  const Recording& build = *workspace.editedNodeGraph()->graphs()->recording();
  std::set<std::array<int, 3>> routes;
  for (const Hull hull : kWalkingHulls) {
    for (std::size_t from = 0; from < originalOf.size(); ++from) {
      for (std::size_t to = 0; to < originalOf.size(); ++to) {
        if (from != to &&
            followTable(build.graph, {hull, true}, build.numbers[from], build.numbers[to]).end == RouteEnd::Arrives)
          routes.insert({static_cast<int>(hull), originalOf[from], originalOf[to]});
      }
    }
  }
  return routes;
}

struct Confirmed {
  std::size_t before = 0;
  std::size_t after = 0;
};

/// Fixes a map, and holds a fresh build of the written copy to the promises.
Confirmed fixAndConfirm(const FileRef& file) {
  const Workspace original = workspaceOf(file);
  const auto graph = original.editedNodeGraph();
  const FixChain chain = graph->fixer().fixAll(15);
  EXPECT_LE(chain.changes().size(), 15U);
  const Workspace fixed = savedWith(original, chain.changes());

  const Recording& build = *graph->graphs()->recording();
  std::vector<int> all(build.nodes.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<int> kept = all;
  for (const Change& change : chain.changes()) {
    if (change.tool == "delete")
      std::erase(kept, static_cast<int>(graph->locate(change.arguments.at("node"))->item.index));
  }
  const auto before = walkersRoutes(original, all);
  const auto after = walkersRoutes(fixed, kept);
  EXPECT_TRUE(std::ranges::includes(after, before)) << file.name() << " loses a route";
  std::map<std::string, int> had = seriousFindings(original);
  for (const auto& [code, count] : seriousFindings(fixed)) EXPECT_LE(count, had[code]) << file.name() << ": " << code;
  return {before.size(), after.size()};
}

TEST(Fixes, EachOfUpToThreeMendsTheProblemOnTheGridAndTheSmallestComesFirst) {
  const Workspace workspace = workspaceOf(corridorWithANodeInLine().file());
  const FixChoices choices = fixesOfFirst(workspace, "inline-cut");
  ASSERT_EQ(choices.fixes.size(), 3U);
  float longest = 0;
  for (const Fix& fix : choices.fixes) {
    EXPECT_THAT(seriousFindings(savedWith(workspace, fix.changes())), ::testing::IsEmpty()) << fix.title;
    EXPECT_THAT(fix.gain, HasMatch(R"(^\+[0-9]+ routes, no route lost, no new .*)"));
    EXPECT_FALSE(fix.preview.lines.empty());
    const NodeEdit& edit = fix.edits.front();
    EXPECT_EQ(glm::mod(Vec2(*edit.to), 8.0F), Vec2(0));
    const float length = edit.from ? glm::distance(*edit.from, *edit.to) : 1000;
    EXPECT_GE(length, std::exchange(longest, length));
  }
}

TEST(Fixes, AScriptsFixIsProvedByItsMonsterArriving) {
  const Workspace workspace = workspaceOf(errandRoundAWall().file());
  ASSERT_TRUE(seriousFindings(workspace).contains("error script-unreachable"));
  const Fix fix = fixesOfFirst(workspace, "script-unreachable").fixes.at(0);
  EXPECT_THAT(fix.gain, HasSubstr(R"(monster_scientist "doc" reaches scripted_sequence "errand" after)"));
  const Answer walk = savedWith(workspace, fix.changes()).editedNodeGraph()->ask("play", {{"from", "errand"}}).value();
  EXPECT_EQ(walk.tone, Tone::Good) << walk.headline;
}

TEST(Fixes, AScriptWithNoNodeInSightGetsOne) {
  const TextMap map = TextMap()
                          .room({{-512, -512, 0}, {512, 1280, 128}})
                          .box({{-16, -512, 0}, {16, 1120, 128}})
                          .node({-256, -256, 16})
                          .node({-256, 600, 16})
                          .point("monster_scientist", {-320, -320, 0}, {{"targetname", "doc"}})
                          .point("scripted_sequence", {320, 800, 0}, {{"m_iszEntity", "doc"}, {"m_fMoveTo", "2"}});
  const Workspace workspace = workspaceOf(map.file());
  const FixChain chain = workspace.editedNodeGraph()->fixer().fixAll(15);
  EXPECT_EQ(chain.fixes.size(), 1U);
  EXPECT_THAT(seriousFindings(savedWith(workspace, chain.changes())), ::testing::IsEmpty());
}

TEST(Fixes, AStrandedMonsterGetsANodeThatLeadsToTheOthers) {
  const TextMap map = TextMap()
                          .room({{-512, -512, 0}, {512, 1280, 128}})
                          .box({{-16, -512, 0}, {16, 1120, 128}})
                          .node({-256, -256, 16})
                          .node({-256, 600, 16})
                          .point("monster_zombie", {320, 600, 0});
  const Workspace workspace = workspaceOf(map.file());
  ASSERT_TRUE(seriousFindings(workspace).contains("warning monster-stranded"));
  const Fix fix = fixesOfFirst(workspace, "monster-stranded").fixes.at(0);
  const Answer walk = savedWith(workspace, fix.changes())
                          .editedNodeGraph()
                          ->ask("route", {{"from", "320,600,1"}, {"to", "-256,-256,1"}, {"monster", "monster_zombie"}})
                          .value();
  EXPECT_EQ(walk.tone, Tone::Good) << walk.headline;
}

TEST(Fixes, UselessNodesAreMovedOrDeleted) {
  const TextMap room = TextMap().room({{-256, -256, 0}, {256, 256, 900}}).node({-100, 0, 16}).node({100, 0, 16});
  for (const auto& [origin, code] : {std::pair(Vec3{0, 96, -2}, "node-in-solid"),
                                     {{0, 96, 800}, "node-floating"},
                                     {{100, 0, 20}, "node-duplicate"},
                                     {{0, 250, 16}, "hull-does-not-fit"}}) {
    const Workspace workspace = workspaceOf(TextMap(room).node(origin).file());
    const std::vector<Fix> fixes = fixesOfFirst(workspace, code).fixes;
    EXPECT_FALSE(fixes.empty()) << code;
    for (const Fix& fix : fixes) {
      for (const Finding& finding : savedWith(workspace, fix.changes()).editedNodeGraph()->findings())
        EXPECT_TRUE(finding.code != code && finding.severity == Severity::Note) << fix.title << ": " << finding.message;
    }
  }
  // A twin has routes of its own, and Fix all drops none.
  EXPECT_TRUE(workspaceOf(TextMap(room).node({100, 0, 20}).file()).editedNodeGraph()->fixer().fixAll(15).fixes.empty());
}

TEST(Fixes, WhereNoNodeHelpsTheEntityIsNamed) {
  const FixChoices choices = fixesOfFirst(workspaceOf(sampleMap()), "unroutable-entity");
  EXPECT_TRUE(choices.fixes.empty());
  EXPECT_THAT(choices.otherwise,
              HasSubstr("go to momentary_door \"shutter\" at 992 408 64. If monsters should pass, change its class"));
}

TEST(Fixes, AStoredGraphsOwnProblemKeepsItsAdvice) {
  const ScratchFolder folder;
  folder.copy(testData("made/maps/graphs/air_water.nod"), "graphs/a.nod");
  const Workspace workspace = workspaceOf(diskFile(folder.copy(testData("terrain.bsp"), "a.bsp")));
  EXPECT_THAT(fixesOfFirst(workspace, "stale-graph").otherwise, HasSubstr("Delete a.nod and start the map"));
}

TEST(Fixes, TheyBuildOnEditsButNotOnRepairOrWhatIfs) {
  const Workspace workspace = workspaceOf(corridorWithANodeInLine().file());
  const auto countAfter = [&](const Change& change) {
    return workspace.withChange(SystemId::Nodes, change)->editedNodeGraph()->fixer().fixAll(1).routes.before;
  };
  const FixChain own = workspace.editedNodeGraph()->fixer().fixAll(1);
  EXPECT_EQ(countAfter(switchRepair(true)), own.routes.before);
  EXPECT_EQ(countAfter(own.changes().at(0)), own.routes.after());
}

TEST(Fixes, TheLimitAndSilencedCausesAreKept) {
  const auto graph = workspaceOf(corridorWithANodeInLine().file()).editedNodeGraph();
  const FixChain none = graph->fixer().fixAll(0);
  EXPECT_TRUE(none.fixes.empty());
  EXPECT_TRUE(none.reachedLimit);
  EXPECT_EQ(none.unfixed.size(), 1U);
  for (const Fix& fix : graph->fixer().fixAll(15, {groupByCause(graph->findings()).front().blame.key}).fixes)
    EXPECT_NE(fix.code, "inline-cut");
}

TEST(Fixes, OneDeletedNodeMakesACrowdedMapBuild) {
  const Workspace workspace = workspaceOf(testData("made/maps/sees_128.bsp"));
  const std::vector<Change> changes = workspace.editedNodeGraph()->fixer().fixAll(15).changes();
  EXPECT_EQ(changes.size(), 1U);
  EXPECT_FALSE(savedWith(workspace, changes).editedNodeGraph()->graphs()->recording()->stop);
}

TEST(Fixes, RoutedPairsAreThoseThatTheTableLeadsBetweenGarbledOrNot) {
  for (const char* name : {"made/maps/terrain.bsp", "made/maps/graphs/needs_sorting.nod"}) {
    const Workspace workspace = workspaceOf(testData(name));
    const Graph& graph = workspace.files().stored ? workspace.files().stored->graph
                                                  : workspace.editedNodeGraph()->graphs()->recording()->graph;
    const RoutedPairs routes(graph);
    const TableId table{Hull::Human, true};
    for (NodeNumber from(0); from.index() < graph.nodes.size(); from.value += 7) {
      for (NodeNumber to(0); to.index() < graph.nodes.size(); ++to.value)
        ASSERT_EQ(routes.has(table, from, to),
                  from != to && followTable(graph, table, from, to).end == RouteEnd::Arrives);
    }
  }
}

TEST(RealFixes, FifteenChangesGainTheRoutesThatWereAskedFor) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const auto& [map, percent] : {std::pair("justfight/maps/next.bsp", 140U),
                                     {"halogs/maps/ff_amber_clad.bsp", 150U},
                                     {"justfight/maps/guts.bsp", 118U}}) {
    const Confirmed routes = fixAndConfirm(realFile(std::string("half-life/") + map));
    EXPECT_GE(routes.after * 100, routes.before * percent) << map;
  }
}

TEST(RealFixes, NoneLosesARouteOrAddsAnErrorOrAWarning) {
  SKIP_WITHOUT_REAL_MAPS();
  int maps = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "half-life")) {
    if (entry.path().extension() != ".bsp") continue;
    fixAndConfirm(diskFile(entry.path()));
    ++maps;
  }
  EXPECT_EQ(maps, 27);
}

TEST(RealFixes, FixAllLeavesNothingForASecondRun) {
  SKIP_WITHOUT_REAL_MAPS();
  // One of its doors has a fix only after a fix that comes later.
  Workspace workspace = workspaceOf(realFile("half-life/justfight/maps/guts.bsp"));
  for (const Change& change : workspace.editedNodeGraph()->fixer().fixAll(15).changes())
    workspace = workspace.withChange(SystemId::Nodes, change).value();
  EXPECT_TRUE(workspace.editedNodeGraph()->fixer().fixAll(15).fixes.empty());
}

TEST(RealFixes, TheyDoNotDependOnTheThreads) {
  SKIP_WITHOUT_REAL_MAPS();
  std::array<std::vector<Change>, 2> changes;
  for (const int threads : {1, 2}) {
    withThreads(threads, [&] {
      changes[threads - 1] = workspaceOf(realFile("half-life/halogs/maps/ff_amber_clad.bsp"))
                                 .editedNodeGraph()
                                 ->fixer()
                                 .fixAll(15)
                                 .changes();
    });
  }
  EXPECT_EQ(changes[0], changes[1]);
}

}  // namespace
}  // namespace nodescope::testing
