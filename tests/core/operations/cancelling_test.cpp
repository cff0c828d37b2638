// How soon they stop is measured by tests/benchmarks/cancelling.cpp.
#include <gmock/gmock.h>

#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/systems/nodegraph/editing/suggest.h"
#include "tests/support/saved_work.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

/// Cancels from inside the work, when that reports the task, so a look at the start alone does not pass.
void expectStopsIn(std::string_view task, const std::function<void(const Progress&)>& work) {
  std::atomic<bool> stop = false;
  const auto listener = [&](std::string_view reported, float) {
    if (reported == task) stop = true;
  };
  EXPECT_THROW(work({listener, &stop}), Cancelled) << task;
}

void expectQuestionStopsIn(std::string_view task, const Workspace& workspace, SystemId id, std::string_view question) {
  const SystemPtr system = workspace.system(id).value().system;
  system->prepare({});
  expectStopsIn(task, [&](const Progress& progress) { system->ask(question, {}, progress).value(); });
}

TEST(Cancelling, StopsOpeningASource) {
  expectStopsIn("Compiling brushes",
                [](const Progress& progress) { openWorkspace(sampleMap(), {}, progress).value(); });
}

TEST(Cancelling, StopsEachSystemsBuildWhichCanThenBeMadeAgain) {
  const FileRef source = builtInFile("sample/maps/source_sample.bsp");
  for (const auto& [id, task] : {std::pair(SystemId::Nodes, "Routing"),
                                 {SystemId::Waypoints, "Testing hulls"},
                                 {SystemId::NavMesh, "Encounters"},
                                 {SystemId::Sectors, "Finding surfaces"},
                                 {SystemId::Senses, "Listening"}}) {
    const FileRef map = id == SystemId::Waypoints ? source : sampleMap();
    const Workspace workspace = workspaceOf(map).withGraph(GraphSource::Rebuilt);
    expectStopsIn(task, [&, id = id](const Progress& progress) {
      workspace.system(id, progress).value().system->prepare(progress);
    });
    EXPECT_EQ(workspace.system(id).value().system->summary(),
              workspaceOf(map).withGraph(GraphSource::Rebuilt).system(id).value().system->summary());
  }
}

TEST(Cancelling, StopsEncodingARepairedGraph) {
  const auto graph = changed(workspaceOf(sampleMap()), SystemId::Nodes, {switchRepair(true)}).editedNodeGraph();
  for (const char* task : {"Repairing links", "Routing", "Counting routes"})
    expectStopsIn(task, [&](const Progress& progress) { graph->encode(progress).value(); });
}

TEST(Cancelling, StopsTheSlowQuestionsHalfWay) {
  const Workspace sample = workspaceOf(sampleMap());
  expectQuestionStopsIn("Walking the floor", sample, SystemId::Nodes, "blind-floor");
  expectQuestionStopsIn("Looking for nodes", sample, SystemId::Nodes, "blind-floor");
  expectQuestionStopsIn("Walking links again", sample, SystemId::Nodes, "fragile");
  expectQuestionStopsIn("Bots", sample, SystemId::NavMesh, "bots");
  expectQuestionStopsIn("Walking the floor", sample, SystemId::Senses, "sneak");
  expectQuestionStopsIn("Listening", sample, SystemId::Senses, "sneak");
}

TEST(Cancelling, StopsComparingMeshesInsideATry) {
  const ScratchFolder folder;
  const FileRef map = diskFile(folder.copy(testData("released/small.map"), "a.map"));
  folder.write("a.nav", workspaceOf(map).system(SystemId::NavMesh).value().system->encode().value());
  const SystemPtr stored = workspaceOf(map).system(SystemId::NavMesh).value().system;
  std::atomic<bool> stop = false;
  std::atomic<int> reports = 0;
  // One batch of tries is enough for this map, and it has fewer tries than this.
  const auto listener = [&](std::string_view task, float) {
    if (task == "Trying spawn points" && ++reports > 8) stop = true;
  };
  EXPECT_THROW(stored->ask("compare", {}, {listener, &stop}).value(), Cancelled);
}

TEST(Cancelling, StopsSuggestingAndChecking) {
  const Workspace sample = workspaceOf(sampleMap());
  expectStopsIn("Walking the floor",
                [&](const Progress& progress) { suggestNodes(*sample.files().site, {}, Hull::Human, progress); });
  expectStopsIn("Checking", [&](const Progress& progress) { sample.editedNodeGraph()->findings(progress); });
}

TEST(Cancelling, KeepsAnyFindingsQuestionOrToolFromStarting) {
  const std::atomic<bool> stop = true;
  const Progress cancelled{{}, &stop};
  for (const FileRef& map : {sampleMap(), builtInFile("sample/maps/source_sample.bsp")}) {
    const Workspace workspace = workspaceOf(map).withGraph(GraphSource::Rebuilt);
    for (const SystemId id : workspace.systems()) {
      const SystemPtr system = workspace.system(id).value().system;
      system->prepare({});
      EXPECT_THROW(system->findings(cancelled), Cancelled) << nameOf(id);
      for (const Question& each : system->questions())
        EXPECT_THROW(system->ask(each.form.id, {}, cancelled).value(), Cancelled) << each.form.id;
      for (const Tool& each : system->tools())
        EXPECT_THROW(system->changed({each.form.id}, cancelled).value(), Cancelled) << each.form.id;
    }
  }
}

}  // namespace
}  // namespace nodescope::testing
