#include <QAction>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QTest>

#include "tests/support/graph_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/window/system_menu.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class OneGraph : public WindowTest {
 protected:
  std::vector<std::string> problems() {
    EXPECT_TRUE(eventually([this] { return !workbench().busy() && document->findings().all(); }));
    std::vector<std::string> codes;
    for (const Finding& finding : *document->findings().all()) {
      if (finding.severity != Severity::Note) codes.push_back(finding.code + " " + finding.message);
    }
    return codes;
  }

  /// A compiled map, beside a graph of some other map that is newer or older.
  void openTerrain(std::chrono::hours graphIsNewerBy) {
    const auto map = scratch.write("terrain.bsp", testData("terrain.bsp").read().value());
    const auto nod = scratch.write("graphs/terrain.nod", graphFileOf(hall().node({-100, 0, 16}).node({100, 0, 16})));
    std::filesystem::last_write_time(nod, std::filesystem::last_write_time(map) + graphIsNewerBy);
    open("terrain.bsp");
  }
};

TEST_F(OneGraph, AnOlderStoredGraphIsNotTheOneThatIsShown) {
  openTerrain(std::chrono::hours(-1));
  EXPECT_THAT(system().summary(), StartsWith("Rebuilt graph"));
  EXPECT_TRUE(child<QAction>("show-rebuilt").isChecked());
}

TEST_F(OneGraph, TheSwitchChangesTheViewTheAnswersAndSenses) {
  openTerrain(std::chrono::hours(1));
  const auto graphLinesInSenses = [this] {
    trigger("system-senses");
    const std::size_t lines = system().overlay().lines.size();
    trigger("system-nodes");
    return lines;
  };
  EXPECT_THAT(system().summary(), StartsWith("Stored graph: 2 nodes"));
  EXPECT_FALSE(system().ask("row", {{"from", "2"}}));
  const std::size_t storedLines = graphLinesInSenses();

  press("show-rebuilt");
  finishWork();
  EXPECT_THAT(system().summary(), StartsWith("Rebuilt graph"));
  EXPECT_TRUE(system().ask("row", {{"from", "2"}}));
  EXPECT_GT(graphLinesInSenses(), storedLines);
}

TEST_F(OneGraph, AnEditShowsTheRebuildEvenIfTheStoredGraphWasChosen) {
  openTerrain(std::chrono::hours(-1));
  trigger("graph-stored");
  EXPECT_THAT(system().summary(), StartsWith("Stored graph"));
  edit({deleteNode("nrp:0")});
  EXPECT_THAT(system().summary(), AllOf(StartsWith("Rebuilt graph"), HasSubstr("1 edited node")));
  EXPECT_TRUE(child<QAction>("show-rebuilt").isChecked());
}

TEST_F(OneGraph, EditsAreNotMadeOverAStoredGraphThatHidesEarlierOnes) {
  openTerrain(std::chrono::hours(1));
  trigger("graph-rebuilt");
  trigger("editMode");
  edit({deleteNode("nrp:0")});
  trigger("graph-stored");
  EXPECT_FALSE(child<QAction>("editMode").isChecked());
  trigger("editMode");
  EXPECT_TRUE(child<QAction>("editMode").isChecked());
  EXPECT_THAT(system().summary(), HasSubstr("1 edited node"));
}

TEST_F(OneGraph, AGraphThatIsSavedBecomesTheStoredOne) {
  openTerrain(std::chrono::hours(-1));
  child<SystemMenu>("systemMenu").saveTo(SystemId::Nodes, scratchPath("graphs/terrain.nod"));
  EXPECT_TRUE(eventually([this] { return system().summary().starts_with("Stored graph"); }));
  EXPECT_THAT(system().summary(), HasSubstr("a rebuild agrees"));
}

TEST_F(OneGraph, TheNotesCloseOnEscapeAndOnAClickElsewhere) {
  openTerrain(std::chrono::hours(-1));
  edit({deleteNode("nrp:0")});
  trigger("graph-stored");
  press("notes");
  auto& list = child<QPlainTextEdit>("noteList");
  EXPECT_THAT(list.toPlainText().toStdString(), HasSubstr("does not have your 1 change"));
  QTest::keyClick(&list, Qt::Key_Escape);
  EXPECT_EQ(QApplication::activePopupWidget(), nullptr);

  press("notes");
  ASSERT_NE(QApplication::activePopupWidget(), nullptr);
  QTest::mousePress(QApplication::activePopupWidget(), Qt::LeftButton, {}, {-50, -50});
  EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
}

TEST_F(OneGraph, AProblemThatAnEditMendsStaysGoneWhenTheSourceIsReplaced) {
  SKIP_WITHOUT_REAL_MAPS();
  scratch.write("mapsrc/next.map", realFile("half-life/justfight/mapsrc/next.map").read().value());
  scratch.write("maps/graphs/next.nod", realFile("half-life/justfight/maps/graphs/next.nod").read().value());
  open("mapsrc/next.map");
  const std::vector<std::string> before = problems();

  trigger("editMode");
  document->selection().select(itemAt("19"));
  child<QDoubleSpinBox>("node-x").setValue(-1992);
  const std::vector<std::string> edited = problems();
  ASSERT_LT(edited.size(), before.size());

  trigger("replaceOriginal");
  child<QMessageBox>("replaceQuestion").button(QMessageBox::Yes)->click();
  ASSERT_TRUE(eventually([this] { return changes().empty(); }));
  EXPECT_EQ(problems(), edited);
  EXPECT_THAT(system().summary(), StartsWith("Rebuilt graph"));
}

}  // namespace
}  // namespace nodescope::testing
