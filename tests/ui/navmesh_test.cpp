#include <gmock/gmock.h>

#include <QAction>

#include "core/workspace/samples.h"
#include "tests/ui/window_fixture.h"
#include "ui/window/system_menu.h"

namespace nodescope::testing {
namespace {

using ::testing::StartsWith;
using BotMeshTab = WindowTest;

TEST_F(BotMeshTab, GeneratesPlaysBackAndUndoesAnotherSampling) {
  document->workbench().choose(SystemId::NavMesh);
  finishWork();
  const std::string exact = system().summary();
  ASSERT_THAT(exact, StartsWith("Generated mesh"));

  const QImage finished = viewport().capture();
  playback().seek(system().stages().front().count / 2);
  EXPECT_NE(viewport().capture(), finished);

  document->workbench().change({"generate", {{"sampling", "box"}}}, "Generate again");
  finishWork();
  EXPECT_NE(system().summary(), exact);
  child<QAction>("undo").trigger();
  finishWork();
  EXPECT_EQ(system().summary(), exact);
}

TEST_F(BotMeshTab, AMeshIsAnalysedBeforeItIsSavedAndTheOldOneIsKept) {
  scratch.write("mine.map", *sampleMap().read());
  open("mine.map");
  trigger("system-navmesh");
  workbench().change({"generate", {{"analysis", "full"}}}, "generate");
  finishWork();
  const Bytes analysed = system().encode().value();
  workbench().change({"generate", {{"sampling", "box"}}}, "generate");
  finishWork();
  const Bytes old = system().encode().value();
  scratch.write("mine.nav", old);

  workbench().change({"generate", {{"sampling", "exact"}, {"analysis", "quick"}}}, "generate");
  finishWork();
  ASSERT_THAT(system().summary(), ::testing::HasSubstr("not analysed"));
  child<SystemMenu>("systemMenu").saveTo(SystemId::NavMesh, scratchPath("mine.nav"));
  finishWork();
  EXPECT_EQ(contents("mine.nav"), analysed);
  EXPECT_EQ(contents("mine.nav.bak"), old);
}

TEST_F(BotMeshTab, AWrittenMeshOpensAsTheStoredOne) {
  document->workbench().choose(SystemId::NavMesh);
  finishWork();
  const std::size_t polygons = system().overlay().polygons.size();
  scratch.write("alone.nav", system().encode().value());
  document->opener().open(scratchPath("alone.nav"));
  finishWork();
  EXPECT_THAT(system().summary(), StartsWith("Stored mesh"));
  EXPECT_GT(system().overlay().polygons.size(), 10U);
  EXPECT_LE(system().overlay().polygons.size(), polygons);
}

}  // namespace
}  // namespace nodescope::testing
