// The editors' own files in the window, and edits on their way to a source.
#include <gmock/gmock.h>

#include <QApplication>
#include <QPlainTextEdit>
#include <QPushButton>

#include "core/level/loaders/map_source_loader.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "tests/support/editor_writer.h"
#include "tests/ui/window_fixture.h"
#include "ui/editing/source_dialog.h"

namespace nodescope::testing {
namespace {

class Sources : public WindowTest {
 protected:
  /// The compiled terrain map, with its first node moved.
  void editCompiledMap() {
    scratch.copy(testData("terrain.bsp"), "maps/terrain.bsp");
    open("maps/terrain.bsp");
    moved = raised(system().locate("nrp:0").value().bounds.centre(), 40);
    edit({moveNode("nrp:0", moved)});
  }
  SourceDialog& openDialog() {
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    trigger("applyToSource");
    return child<SourceDialog>("sourceDialog");
  }
  std::string listed() const { return child<QPlainTextEdit>("sourceChanges").toPlainText().toStdString(); }
  bool hasNodeAt(const char* scratchName, Vec3 place) const {
    return std::ranges::count(loadSourceEntities(diskFile(scratch.path() / scratchName)).value().entities, place,
                              &Entity::origin) == 1;
  }

  Vec3 moved{};
};

TEST_F(Sources, AnEditorsFileIsReloadedOnSaveAndCanBeReplaced) {
  for (const auto& [name, bytesOf] : {std::pair("a.rmf", &EditorWriter::rmf), {"a.jmf", &EditorWriter::jmf}}) {
    EditorWriter writer = EditorWriter::usual();
    scratch.write(name, (writer.*bytesOf)());
    open(name);
    writer.points.push_back({.origin = {-80, -64, 16}});
    scratch.write(name, (writer.*bytesOf)());
    ASSERT_TRUE(eventually([this] { return shownBuild().nodes.size() == 4; })) << name;

    edit({moveNode("nrp:3", {-48, -64, 16})});
    answerNext("replaceQuestion", QMessageBox::Yes);
    trigger("replaceOriginal");
    ASSERT_TRUE(eventually([this] { return changes().empty(); })) << name;
    writer.points.back().origin = {-48, -64, 16};
    EXPECT_EQ(contents(name), (writer.*bytesOf)());
  }
}

TEST_F(Sources, ApplyFindsTheSourceShowsTheChangeAndKeepsABackup) {
  const FileRef source = testData("made/mapsrc/terrain.map");
  scratch.copy(source, "mapsrc/terrain.map");
  editCompiledMap();
  openDialog();
  EXPECT_TRUE(textOf("sourceFile").endsWith("terrain.map"));
  EXPECT_THAT(listed(), ::testing::HasSubstr("Will be written:\n    Move info_node at "));
  press("writeToSource");
  EXPECT_TRUE(hasNodeAt("mapsrc/terrain.map", moved));
  EXPECT_EQ(contents("mapsrc/terrain.map.bak"), source.read().value());

  openDialog();
  EXPECT_THAT(listed(), ::testing::StartsWith("Already in the source:"));
  EXPECT_FALSE(child<QPushButton>("writeToSource").isEnabled());
}

TEST_F(Sources, AChosenSourceIsRememberedAndAWrongOneIsNotWritten) {
  scratch.copy(testData("made/mapsrc/terrain.map"), "work/mine.map");
  scratch.write("work/other.jmf", EditorWriter::usual().jmf());
  editCompiledMap();
  SourceDialog& dialog = openDialog();
  EXPECT_EQ(textOf("sourceFile"), "No source was found.");
  dialog.setSource(scratchPath("work/other.jmf"));
  EXPECT_THAT(listed(), ::testing::StartsWith("Cannot be applied"));
  EXPECT_FALSE(child<QPushButton>("writeToSource").isEnabled());
  dialog.setSource(scratchPath("work/mine.map"));
  press("writeToSource");
  EXPECT_TRUE(hasNodeAt("work/mine.map", moved));
  openDialog();
  EXPECT_TRUE(textOf("sourceFile").endsWith("mine.map"));
}

}  // namespace
}  // namespace nodescope::testing
