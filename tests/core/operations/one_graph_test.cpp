// Which graph a workspace speaks of, and when it builds one.
#include <gmock/gmock.h>

#include "core/systems/nodegraph/editing/edit_tools.h"
#include "tests/support/saved_work.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class OneGraph : public ::testing::Test {
 protected:
  static constexpr SystemId kNodes = SystemId::Nodes;

  OneGraph() { storeGraph(std::chrono::hours(1)); }
  void storeGraph(std::chrono::hours afterTheMap) const {
    const auto graph = folder.write("graphs/a.nod", firstSystemOf(testData("terrain.bsp"))->encode().value());
    std::filesystem::last_write_time(graph, std::filesystem::last_write_time(map) + afterTheMap);
  }
  Workspace open() const { return workspaceOf(diskFile(map)); }
  static SystemPtr nodesOf(const Workspace& workspace) { return workspace.system(kNodes).value().system; }

  /// The answer, and whether anything was built for it.
  std::pair<Answer, bool> routeOnStored(const Arguments& arguments) const {
    const Workspace workspace = open();
    std::atomic<bool> built = false;
    const Progress progress{[&](std::string_view, float) { built = true; }};
    Answer answer = workspace.system(kNodes, progress).value().system->ask("route", arguments, progress).value();
    return {std::move(answer), built.load()};
  }

  ScratchFolder folder;
  std::filesystem::path map = folder.copy(testData("terrain.bsp"), "a.bsp");
};

TEST_F(OneGraph, IsTheStoredOneUnlessThatIsOlderThanTheMap) {
  EXPECT_THAT(nodesOf(open())->summary(), StartsWith("Stored graph"));
  storeGraph(std::chrono::hours(0));
  EXPECT_EQ(open().graphOf(kNodes), GraphSource::Stored);
  storeGraph(std::chrono::hours(-1));
  EXPECT_THAT(nodesOf(open())->summary(), StartsWith("Rebuilt graph"));
  EXPECT_EQ(open().whyRebuilt(kNodes), "it is older than the map");
  EXPECT_THAT(nodesOf(open().withGraph(GraphSource::Stored))->summary(), StartsWith("Stored graph"));
}

TEST_F(OneGraph, IsTheRebuildForASource) {
  const Workspace source = workspaceOf(diskFile(folder.copy(testData("released/small.map"), "a.map")));
  ASSERT_TRUE(source.hasBothGraphs(kNodes));
  EXPECT_EQ(source.graphOf(kNodes), GraphSource::Rebuilt);
  EXPECT_EQ(source.whyRebuilt(kNodes), "this is the map's source");
}

TEST_F(OneGraph, IsTheRebuildWhileThereAreEdits) {
  const Workspace edited = changed(open(), kNodes, {deleteNode("0")});
  EXPECT_THAT(nodesOf(edited)->summary(),
              ::testing::AllOf(StartsWith("Rebuilt graph"), ::testing::HasSubstr("edited node")));
  EXPECT_EQ(edited.graphOf(SystemId::Senses), GraphSource::Rebuilt);
  EXPECT_EQ(edited.withChanges({}).graphOf(kNodes), GraphSource::Stored);
  const OpenSystem stored = edited.withGraph(GraphSource::Stored).system(kNodes).value();
  EXPECT_THAT(stored.system->summary(), StartsWith("Stored graph"));
  EXPECT_THAT(stored.notes, Contains("The stored graph does not have your 1 change."));
}

TEST_F(OneGraph, ARouteOnTheStoredOneIsRebuiltOnlyToSayWhyThereIsNone) {
  const SystemPtr prepared = nodesOf(open());
  prepared->prepare({});
  std::array<int, 2> routesByBuilding{};
  for (const char* to : {"1", "2", "3", "4", "5"}) {
    const Arguments arguments{{"from", "0"}, {"to", to}};
    const auto [answer, built] = routeOnStored(arguments);
    EXPECT_EQ(built, answer.tone == Tone::Bad) << answer.headline;
    ++routesByBuilding.at(built ? 1 : 0);
    const Answer wanted = prepared->ask("route", arguments).value();
    EXPECT_EQ(answer.headline, wanted.headline);
    EXPECT_EQ(answer.notes, wanted.notes);
    EXPECT_EQ(answer.path, wanted.path);
  }
  EXPECT_THAT(routesByBuilding, ::testing::Each(::testing::Gt(0)));
}

TEST_F(OneGraph, ARouteOnTheStoredOneIsRebuiltForTheReportsNumbers) {
  const Arguments arguments{{"from", "nrp:0"}, {"to", "nrp:1"}};
  const auto [answer, built] = routeOnStored(arguments);
  EXPECT_TRUE(built);
  EXPECT_EQ(answer.headline, nodesOf(open().withGraph(GraphSource::Rebuilt))->ask("route", arguments).value().headline);
}

TEST_F(OneGraph, AMendedProblemStaysAwayAfterTheSourceIsReplaced) {
  SKIP_WITHOUT_REAL_MAPS();
  folder.copy(realFile("half-life/justfight/maps/graphs/next.nod"), "maps/graphs/next.nod");
  const FileRef source = diskFile(folder.copy(realFile("half-life/justfight/mapsrc/next.map"), "mapsrc/next.map"));
  const auto problemsOf = [](const Workspace& workspace) {
    std::set<std::string> keys;
    for (const Finding& finding : nodesOf(workspace)->findings()) {
      keys.insert(findingKey(finding));
      for (const Finding& more : finding.more) keys.insert(findingKey(more));
    }
    return keys;
  };
  const Workspace before = workspaceOf(source);
  const auto graph = before.editedNodeGraph();
  const Vec3 origin = graph->entityOf(graph->locate("19").value().item)->origin();
  const Workspace edited = changed(before, kNodes, {moveNode("19", {-1992, origin.y, origin.z})});
  std::vector<std::string> mended;
  std::ranges::set_difference(problemsOf(before), problemsOf(edited), std::back_inserter(mended));
  ASSERT_FALSE(mended.empty());

  folder.write("mapsrc/next.map", editedMapOf(edited));
  const Workspace after = reopened(edited);
  EXPECT_TRUE(after.changes().empty());
  EXPECT_TRUE(after.hasBothGraphs(kNodes));
  EXPECT_EQ(after.graphOf(kNodes), GraphSource::Rebuilt);
  EXPECT_THAT(problemsOf(after), ::testing::Not(Contains(::testing::AnyOfArray(mended))));
}

}  // namespace
}  // namespace nodescope::testing
