#include <gmock/gmock.h>

#include <QAction>
#include <QComboBox>
#include <QFile>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>

#include "core/model/overlay/legend.h"
#include "tests/ui/window_fixture.h"
#include "ui/editing/projects.h"
#include "ui/window/system_menu.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;

/// The Source sample, with a stored graph beside it.
class SourceMap : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    scratch.write("yard.bsp", *builtInFile("sample/maps/source_sample.bsp").read());
    const SystemPtr rebuilt = firstSystemOf(diskFile(scratch.path() / "yard.bsp"));
    scratch.write("graphs/yard.ain", rebuilt->encode().value());
    document->opener().open(scratchPath("yard.bsp"));
    finishWork();
  }

  bool gateIsOpen() const { return system().ask("route", {{"from", "0"}, {"to", "1"}}).value().tone != Tone::Bad; }
  void openGate() {
    document->selection().select(system().locate("gate_link").value().item);
    required<QPushButton>(child<QWidget>("inspector"), "offer").click();
    finishWork();
  }
};

TEST_F(SourceMap, OpensOnTheStoredGraphAndRebuildsOnRequest) {
  EXPECT_THAT(system().summary(), HasSubstr("Stored"));
  EXPECT_EQ(playback().end(), 0U);
  press("show-rebuilt");
  finishWork();
  EXPECT_THAT(system().summary(), HasSubstr("estimate"));
  EXPECT_GT(playback().end(), 0U);
  trigger("graph-stored");
  EXPECT_THAT(system().summary(), HasSubstr("Stored"));
  EXPECT_TRUE(child<QAction>("show-stored").isChecked());
}

TEST_F(SourceMap, AnUnreadableStoredGraphGivesWayToTheRebuild) {
  scratch.write("graphs/yard.ain", asBytes("broken"));
  open("yard.bsp");
  EXPECT_THAT(system().summary(), HasSubstr("estimate"));
  EXPECT_TRUE(child<QAction>("show-rebuilt").isChecked());
  EXPECT_THAT(document->notes(), ::testing::Contains(HasSubstr("yard.ain")));
}

TEST_F(SourceMap, TheLegendFollowsTheHull) {
  const auto firstEntry = [this] { return legendOf(document->view().overlay(), document->filter()).at(0).title; };
  const std::string forAll = firstEntry();
  document->view().setHull(0);
  EXPECT_NE(firstEntry(), forAll);
  document->view().setHull(std::nullopt);
  EXPECT_EQ(firstEntry(), forAll);
}

TEST_F(SourceMap, AChangeIsUndoneRedoneAndKeptInTheProject) {
  ASSERT_FALSE(gateIsOpen());
  openGate();
  EXPECT_TRUE(gateIsOpen());
  EXPECT_EQ(document->selection().current().item, system().locate("gate_link").value().item);
  trigger("undo");
  EXPECT_FALSE(gateIsOpen());
  EXPECT_FALSE(required<Projects>(*window).unsaved());
  trigger("redo");
  EXPECT_TRUE(gateIsOpen());
  trigger("graph-rebuilt");
  EXPECT_TRUE(gateIsOpen());

  ASSERT_TRUE(required<Projects>(*window).saveTo(scratchPath("yard.nodescope")));
  start();
  QSignalSpy opened(document.get(), &Document::opened);
  document->opener().open(scratchPath("yard.nodescope"));
  ASSERT_TRUE(opened.wait(20000));
  finishWork();
  EXPECT_TRUE(gateIsOpen());
  EXPECT_EQ(document->shown()->open.source, GraphSource::Rebuilt);
  EXPECT_FALSE(required<Projects>(*window).unsaved());
}

TEST_F(SourceMap, AChangeThatCannotBeMadeIsReportedAndDropped) {
  document->workbench().change({"switch", {{"entity", "nobody"}}}, "switch");
  finishWork();
  EXPECT_THAT(textOf("problem").toStdString(), HasSubstr("nobody"));
  EXPECT_TRUE(changes().empty());
  EXPECT_FALSE(child<QAction>("undo").isEnabled());
}

TEST_F(SourceMap, ClicksCompleteAToolsForm) {
  raise("tools");
  child<QComboBox>("tool").setCurrentText("Flag a link");
  for (const char* node : {"0", "1"}) document->selection().click({system().locate(node).value().item});
  finishWork();
  const Change made = changes().at(0).change;
  EXPECT_EQ(made.tool, "flag");
  EXPECT_EQ(made.arguments.at("to"), system().keyOf(itemAt("1"))->text());
  EXPECT_FALSE(child<QPushButton>("applyTool").isEnabled());
}

TEST_F(SourceMap, ASecondSystemIsOneMoreLayer) {
  const std::size_t layers = system().overlay().layers.size();
  trigger("companion-sectors");
  EXPECT_EQ(system().overlay().layers.size(), layers + 1);
  trigger("companion-sectors");
  EXPECT_EQ(system().overlay().layers.size(), layers);
}

TEST_F(SourceMap, SavesTheShownSystemsFile) {
  child<SystemMenu>("systemMenu").saveTo(SystemId::Waypoints, scratchPath("copy.ain"));
  finishWork();
  EXPECT_EQ(*diskFile(scratch.path() / "copy.ain").read(), *diskFile(scratch.path() / "graphs/yard.ain").read());
}

}  // namespace
}  // namespace nodescope::testing
