#include <gmock/gmock.h>

#include <QAction>

#include "tests/ui/window_fixture.h"

namespace nodescope::testing {
namespace {

using ::testing::StartsWith;
using BotMeshTab = WindowTest;

TEST_F(BotMeshTab, GeneratesPlaysBackAndUndoesAnotherSampling) {
  document->workbench().choose("navmesh");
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

TEST_F(BotMeshTab, AWrittenMeshOpensAsTheStoredOne) {
  document->workbench().choose("navmesh");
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
