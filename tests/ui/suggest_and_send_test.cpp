#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>

#include "core/systems/nodegraph/editing/write_back.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"
#include "ui/editing/send_back.h"

namespace nodescope::testing {
namespace {

using Output = SendBackMenu::Output;

class SuggestAndSend : public WindowTest {
 protected:
  Editor& editor() const { return window->editor(); }
  SendBackMenu& menu() const { return child<SendBackMenu>("sendNodes"); }
  Bytes contents(const char* name) const { return diskFile(scratch.path() / name).read().value(); }
  void answer(QMessageBox::StandardButton button) const {
    child<QMessageBox>("replaceQuestion").button(button)->click();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
  void open(const char* name, const Bytes& bytes) {
    scratch.write(name, bytes);
    document->opener().open(scratchPath(name));
    finishWork();
  }
  QListWidget& suggestForBareSample() {
    NodeChanges none;
    for (const PlacedNode& node : editor().nodes()) none[node.entity] = std::nullopt;
    editor().apply(none, "delete");
    child<QAction>("showSuggest").trigger();
    QApplication::processEvents();
    press("suggestNodes");
    return child<QListWidget>("suggestions");
  }
};

TEST_F(SuggestAndSend, SuggestionsArePreviewedAndAcceptedInUndoSteps) {
  QListWidget& list = suggestForBareSample();
  ASSERT_TRUE(eventually([&] { return list.count() > 1 && !editor().busy(); }));
  const auto count = static_cast<std::size_t>(list.count());
  ASSERT_NE(document->drawings().shown().overlay, nullptr);
  EXPECT_EQ(document->drawings().shown().overlay->markers.size(), count);
  list.setCurrentRow(1);
  press("acceptSuggestion");
  EXPECT_EQ(editor().nodes().size(), 1U);
  press("acceptAllSuggestions");
  EXPECT_EQ(editor().nodes().size(), count);
  EXPECT_EQ(document->drawings().shown().overlay, nullptr);
  editor().history().undo();
  EXPECT_EQ(editor().nodes().size(), 1U);
}

TEST_F(SuggestAndSend, AnotherEditWithdrawsTheSuggestions) {
  QListWidget& list = suggestForBareSample();
  ASSERT_TRUE(eventually([&] { return list.count() > 0; }));
  editor().history().undo();
  EXPECT_EQ(list.count(), 0);
}

TEST_F(SuggestAndSend, CopyingAMovedNodeListsTheOldOne) {
  const EntityId id = editor().nodes().front().entity;
  editor().apply({{id, movedTo(*editor().entity(id), {1, 2, 3})}}, "move");
  child<QAction>("copyNodes").trigger();
  EXPECT_TRUE(QApplication::clipboard()->text().contains(R"("origin" "1 2 3")"));
  EXPECT_TRUE(required<QPlainTextEdit>(child<QDialog>("nodesToDelete")).toPlainText().contains("moved to 1 2 3"));
}

TEST_F(SuggestAndSend, SavingOverTheOriginalAsksKeepsABackupAndAppliesEditsOnce) {
  // With two nodes in one place, a deletion that was applied again would take the second.
  const PlacedNode first = editor().nodes().front();
  const NodeChanges twin{{editor().nextId(), *editor().entity(first.entity)}};
  const Bytes original = editedMapFile(sampleMap(), *editor().site()->level, twin).value();
  open("mine.map", original);
  const std::size_t count = editor().nodes().size();
  const std::shared_ptr<const Level> before = editor().site()->level;
  editor().apply({{first.entity, std::nullopt}}, "delete");

  menu().save(Output::NodesOnly, scratchPath("mine.map"));
  answer(QMessageBox::Cancel);
  EXPECT_EQ(contents("mine.map"), original);
  menu().save(Output::NodesOnly, scratchPath("mine.map"));
  answer(QMessageBox::Yes);
  EXPECT_EQ(contents("mine.map.bak"), original);
  ASSERT_TRUE(eventually([&] { return editor().site()->level != before; }));
  EXPECT_EQ(editor().nodes().size(), count - 1);
  EXPECT_TRUE(editor().changes().empty());
}

TEST_F(SuggestAndSend, AFailedSaveNamesTheFile) {
  scratch.write("plain", {});
  menu().save(Output::WholeMap, scratchPath("plain/copy.map"));
  EXPECT_TRUE(textOf("problem").contains("copy.map"));
}

TEST_F(SuggestAndSend, AReleaseHoldsTheEditedMapAndItsGraph) {
  SKIP_WITHOUT_REAL_MAPS();
  open("mine.bsp", realFile("half-life/justfight/maps/guts.bsp").read().value());
  editor().apply({{editor().nodes().front().entity, std::nullopt}}, "delete");
  const std::size_t count = editor().nodes().size();
  menu().save(Output::ReleaseZip, scratchPath("release.zip"));
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(scratch.path() / "release.zip"); }));
  editor().history().undo();
  document->opener().open(scratchPath("release.zip"));
  finishWork();
  EXPECT_EQ(editor().nodes().size(), count);
  EXPECT_NE(editor().graphs()->stored(), nullptr);
}

}  // namespace
}  // namespace nodescope::testing
