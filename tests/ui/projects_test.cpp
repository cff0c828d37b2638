#include "ui/editing/projects.h"

#include <QAction>
#include <QDir>
#include <QTest>
#include <QTreeView>

#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"

namespace nodescope::testing {
namespace {

class KeepingWork : public WindowTest {
 protected:
  /// Another run of the program, with the same settings.
  struct SecondWindow {
    SecondWindow(Settings& settings, const QString& path) : window(document, settings) {
      document.opener().open(path);
      EXPECT_TRUE(eventually([this] { return document.shown() != nullptr; }));
      QApplication::processEvents();
    }

    Document document;
    MainWindow window;
  };

  Projects& projects() const { return required<Projects>(*window); }
  void openHall() {
    scratch.write("hall.map", asBytes(hall().node({-100, 0, 16}).node({100, 0, 16}).text()));
    open("hall.map");
    QApplication::processEvents();
    finishWork();
  }
  QStringList autosaves() const { return QDir(settings->autosaveFolder()).entryList({"*.nodescope"}); }
  void crashWithAnAddedNode() {
    openHall();
    edit({addNode(newNode({0, 64, 16}))});
    ASSERT_TRUE(eventually([this] { return autosaves().size() == 1; }));
    window.reset();
    start();
  }
};

TEST_F(KeepingWork, AProjectBringsBackEditsSilenceAndView) {
  ASSERT_TRUE(eventually([this] { return document->findings().all().has_value(); }));
  raise("problems");
  auto& tree = child<QTreeView>("findings");
  const int rows = tree.model()->rowCount();
  tree.setCurrentIndex(tree.model()->index(0, 0));
  press("silence");
  EXPECT_EQ(tree.model()->rowCount(), rows - 1);
  const QStringList silenced = document->findings().silenced();

  edit({deleteNode("0")});
  const Bytes edited = encodeNod(shownBuild().graph);
  document->view().setHull(1);
  ASSERT_TRUE(projects().saveTo(scratchPath("work.nodescope")));

  openHall();
  open("work.nodescope");
  EXPECT_EQ(encodeNod(shownBuild().graph), edited);
  EXPECT_EQ(document->findings().silenced(), silenced);
  EXPECT_EQ(document->view().hull(), 1);
  EXPECT_FALSE(projects().unsaved());
}

TEST_F(KeepingWork, AProjectKeepsTheGameThatTheWindowWasStartedWith) {
  window.reset();
  document = std::make_unique<Document>(OpenOptions{.game = "sven-coop-5"});
  window = std::make_unique<MainWindow>(*document, *settings);
  openHall();
  ASSERT_TRUE(projects().saveTo(scratchPath("work.nodescope")));
  start();
  open("work.nodescope");
  EXPECT_EQ(graph()->files().site->profile.id, "sven-coop-5");
}

TEST_F(KeepingWork, UnsavedEditsAreAskedAboutBeforeTheyAreLeft) {
  openHall();
  edit({addNode(newNode({0, 64, 16}))});
  answerNext("unsavedEdits", QMessageBox::Cancel);
  EXPECT_FALSE(window->close());
  answerNext("unsavedEdits", QMessageBox::Cancel);
  document->opener().openSample();
  finishWork();
  EXPECT_EQ(answered, 2);
  EXPECT_EQ(shownBuild().nodes.size(), 3U);
}

TEST_F(KeepingWork, EscapeKeepsWhatACrashLeftUntilItIsBroughtBack) {
  crashWithAnAddedNode();
  answerNext("recoverEdits", QMessageBox::NoButton);
  openHall();
  EXPECT_EQ(answered, 1);
  EXPECT_EQ(shownBuild().nodes.size(), 2U);

  start();
  answerNext("recoverEdits", QMessageBox::Yes);
  openHall();
  EXPECT_TRUE(eventually([this] { return shownBuild().nodes.size() == 3; }));
  EXPECT_EQ(autosaves().size(), 1);
  answerNext("unsavedEdits", QMessageBox::Discard);
  EXPECT_TRUE(window->close());
  EXPECT_TRUE(autosaves().isEmpty());
}

TEST_F(KeepingWork, WhatACrashLeftGoesWhenTheUserSaysSo) {
  crashWithAnAddedNode();
  answerNext("recoverEdits", QMessageBox::Discard);
  openHall();
  EXPECT_TRUE(autosaves().isEmpty());
}

TEST_F(KeepingWork, ASecondWindowLeavesALiveWindowsAutosaveAlone) {
  openHall();
  edit({addNode(newNode({0, 64, 16}))});
  projects().autosave();
  const QStringList own = autosaves();
  ASSERT_EQ(own.size(), 1);

  answerNext("recoverEdits", QMessageBox::Discard);
  SecondWindow second(*settings, scratchPath("hall.map"));
  required<Projects>(second.window).autosave();
  EXPECT_TRUE(second.window.close());
  EXPECT_EQ(answered, 0);
  EXPECT_EQ(autosaves(), own);
}

TEST_F(KeepingWork, TwoWindowsDoNotOverwriteEachOthersProject) {
  openHall();
  ASSERT_TRUE(projects().saveTo(scratchPath("work.nodescope")));
  SecondWindow second(*settings, scratchPath("work.nodescope"));
  second.document.workbench().change(deleteNode("0"), "delete");
  ASSERT_TRUE(required<Projects>(second.window).saveTo(scratchPath("work.nodescope")));
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / "work.nodescope.bak")) << "it went on from that file";
  const Bytes theirs = contents("work.nodescope");

  edit({addNode(newNode({0, 64, 16}))});
  answerNext("changedOnDisk", QMessageBox::NoButton);
  trigger("saveProject");
  EXPECT_EQ(contents("work.nodescope"), theirs);
  EXPECT_TRUE(projects().unsaved());

  answerNext("changedOnDisk", QMessageBox::Yes);
  trigger("saveProject");
  EXPECT_FALSE(projects().unsaved());
  EXPECT_EQ(contents("work.nodescope.bak"), theirs);
}

TEST_F(KeepingWork, TheReleasedSettingsOpenWhole) {
  window.reset();
  settings.reset();
  scratch.write("settings.ini", testData("released/settings-1.ini").read().value());
  start();
  EXPECT_EQ(document->view().mode(), ViewMode::Plan);
  EXPECT_EQ(document->view().style().palette, Palette::ColourBlind);
  EXPECT_EQ(document->view().style().surfaces, SurfaceMode::Plain);
  EXPECT_TRUE(playback().cameraFollows());
  EXPECT_STREQ(playbackSpeeds()[playback().speed()].id, "30-seconds");
}

TEST_F(KeepingWork, TheReleasedProjectsOpenWithTheirViews) {
  document->opener().open(toQt(testData("released/edits-1.nodescope").path));
  finishWork();
  EXPECT_THAT(system().summary(), ::testing::HasSubstr("4 nodes, 12 links; with 3 edited nodes"));
  EXPECT_EQ(document->view().mode(), ViewMode::Plan);
  document->opener().open(toQt(testData("released/changes-2.nodescope").path));
  finishWork();
  EXPECT_EQ(Vec2(system().boundsOf(itemAt("guard")).centre()), Vec2(163, -162));
}

}  // namespace
}  // namespace nodescope::testing
