#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>

#include "core/model/editing/write_back.h"
#include "core/workspace/samples.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"
#include "ui/editing/send_back.h"

namespace nodescope::testing {
namespace {

using Output = SendBackMenu::Output;

class SuggestAndSend : public WindowTest {
 protected:
  std::vector<PlacedNode> nodes() const { return placeEditedNodes(*graph()->files().site, graph()->edits().nodes); }
  static std::string referenceTo(const PlacedNode& node) { return "ent:" + std::to_string(node.entity.value); }
  SendBackMenu& menu() const { return child<SendBackMenu>("sendNodes"); }
  void answer(QMessageBox::StandardButton button) const {
    child<QMessageBox>("replaceQuestion").button(button)->click();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
  QListWidget& suggestForBareSample() {
    std::vector<Change> deletions;
    for (const PlacedNode& node : nodes()) deletions.push_back(deleteNode(referenceTo(node)));
    edit(deletions);
    child<QAction>("showSuggest").trigger();
    QApplication::processEvents();
    press("suggestNodes");
    return child<QListWidget>("suggestions");
  }
};

TEST_F(SuggestAndSend, SuggestionsArePreviewedAndAcceptedInUndoSteps) {
  QListWidget& list = suggestForBareSample();
  ASSERT_TRUE(eventually([&] { return list.count() > 1 && !workbench().busy(); }));
  const auto count = static_cast<std::size_t>(list.count());
  ASSERT_NE(document->drawings().shown().overlay, nullptr);
  EXPECT_EQ(document->drawings().shown().overlay->markers.size(), count);
  list.setCurrentRow(1);
  press("acceptSuggestion");
  EXPECT_EQ(nodes().size(), 1U);
  press("acceptAllSuggestions");
  EXPECT_EQ(nodes().size(), count);
  EXPECT_EQ(document->drawings().shown().overlay, nullptr);
  workbench().history().undo();
  EXPECT_EQ(nodes().size(), 1U);
}

TEST_F(SuggestAndSend, AnotherEditWithdrawsTheSuggestions) {
  QListWidget& list = suggestForBareSample();
  ASSERT_TRUE(eventually([&] { return list.count() > 0; }));
  workbench().history().undo();
  EXPECT_EQ(list.count(), 0);
}

TEST_F(SuggestAndSend, CopyingAMovedNodeListsTheOldOne) {
  edit({moveNode(referenceTo(nodes().front()), {1, 2, 3})});
  child<QAction>("copyNodes").trigger();
  EXPECT_TRUE(QApplication::clipboard()->text().contains(R"("origin" "1 2 3")"));
  EXPECT_TRUE(required<QPlainTextEdit>(child<QDialog>("nodesToDelete")).toPlainText().contains("moved to 1 2 3"));
}

TEST_F(SuggestAndSend, SavingOverTheOriginalAsksKeepsABackupAndAppliesEditsOnce) {
  // With two nodes in one place, a deletion that was applied again would take the second.
  const PlacedNode first = nodes().front();
  const Level& level = *document->workspace()->level();
  const NodeChanges twin{{unusedId(level, {}), level.entity(first.entity)}};
  const Bytes original = editedMapFile(sampleMap(), level, twin).value();
  scratch.write("mine.map", original);
  open("mine.map");
  const std::size_t count = nodes().size();
  const std::shared_ptr<const Level> before = document->workspace()->level();
  edit({deleteNode(referenceTo(first))});

  menu().save(Output::NodesOnly, scratchPath("mine.map"));
  answer(QMessageBox::Cancel);
  EXPECT_EQ(contents("mine.map"), original);
  menu().save(Output::NodesOnly, scratchPath("mine.map"));
  answer(QMessageBox::Yes);
  EXPECT_EQ(contents("mine.map.bak"), original);
  ASSERT_TRUE(eventually([&] { return document->workspace()->level() != before; }));
  EXPECT_EQ(nodes().size(), count - 1);
  EXPECT_TRUE(changes().empty());
}

TEST_F(SuggestAndSend, ACopyOfACompiledMapNeverGoesIntoASource) {
  const Bytes source = sampleMap().read().value();
  scratch.write("mine.map", source);
  scratch.write("mine.bsp", testData("terrain.bsp").read().value());
  open("mine.bsp");
  edit({deleteNode("0")});
  for (const Output output : {Output::WholeMap, Output::NodesOnly, Output::Entities, Output::ReleaseZip}) {
    child<QLabel>("problem").clear();
    menu().save(output, scratchPath("mine.map"));
    finishWork();
    EXPECT_THAT(textOf("problem").toStdString(), ::testing::HasSubstr("mine.map: cannot be written"));
    EXPECT_EQ(contents("mine.map"), source);
  }
}

TEST_F(SuggestAndSend, ReplacingTheOriginalKeepsWhatTheEditorAddedToAMovedNode) {
  scratch.write("mine.map", asBytes(hall().node({-128, 128, 8}).node({128, 0, 8}).text()));
  open("mine.map");
  edit({moveNode("ent:1", {-184, 184, 8})});
  const auto withKeysAt = [](Vec3 origin) {
    return hall()
        .node({128, 0, 8})
        .point("info_node", origin, {{"hinttype", "3"}, {"targetname", "window_spot"}})
        .text();
  };
  scratch.write("mine.map", asBytes(withKeysAt({-128, 128, 8})));
  ASSERT_TRUE(eventually([this] { return system().locate("window_spot").has_value(); }));
  trigger("replaceOriginal");
  answer(QMessageBox::Yes);
  EXPECT_EQ(asText(contents("mine.map")), withKeysAt({-184, 184, 8}));
}

TEST_F(SuggestAndSend, AFailedSaveNamesTheFile) {
  scratch.write("plain", {});
  menu().save(Output::WholeMap, scratchPath("plain/copy.map"));
  EXPECT_TRUE(textOf("problem").contains("copy.map"));
}

TEST_F(SuggestAndSend, AReleaseHoldsTheEditedMapAndItsGraph) {
  SKIP_WITHOUT_REAL_MAPS();
  scratch.write("mine.bsp", realFile("half-life/justfight/maps/guts.bsp").read().value());
  open("mine.bsp");
  edit({deleteNode(referenceTo(nodes().front()))});
  const std::size_t count = nodes().size();
  menu().save(Output::ReleaseZip, scratchPath("release.zip"));
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(scratch.path() / "release.zip"); }));
  workbench().history().undo();
  document->opener().open(scratchPath("release.zip"));
  finishWork();
  EXPECT_EQ(nodes().size(), count);
  EXPECT_TRUE(graph()->files().stored);
}

}  // namespace
}  // namespace nodescope::testing
