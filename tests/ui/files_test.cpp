#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

#include "tests/support/graph_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/document/save_place.h"
#include "ui/window/file_dialogs.h"

namespace nodescope::testing {
namespace {

using Files = WindowTest;

TextMap twoNodes() {
  return TextMap().room({{-256, -256, 0}, {256, 256, 128}}).node({-100, 0, 16}).node({100, 0, 16});
}

int greenPixels(const QImage& image) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const QRgb pixel = image.pixel(x, y);
      count += qGreen(pixel) > qRed(pixel) + 20 && qGreen(pixel) > qBlue(pixel) + 20 ? 1 : 0;
    }
  }
  return count;
}

TEST_F(Files, AModFolderIsListedAndOneOfItsMapsOpened) {
  scratch.write("mod/maps/broken.bsp", asBytes("no map"));
  for (const char* name : {"mod/maps/first.map", "mod/maps/second.map"})
    scratch.write(name, asBytes(twoNodes().text()));
  document->opener().open(scratchPath("mod"));
  finishWork();
  auto& list = child<QTreeWidget>("maps");
  ASSERT_EQ(list.topLevelItemCount(), 3);
  EXPECT_TRUE(list.topLevelItem(0)->isDisabled());
  EXPECT_EQ(list.topLevelItem(1)->text(1).toStdString(), "2");
  auto& filter = required<QLineEdit>(child<QDialog>("mapBrowser"));
  QTest::keyClicks(&filter, "SEC");
  QTest::keyClick(&filter, Qt::Key_Return);
  finishWork();
  EXPECT_EQ(document->workspace()->opened().name(), "second.map");
  EXPECT_TRUE(child<QAction>("otherMap").isEnabled());
  EXPECT_EQ(suggestedSavePath(*document).toStdString(), scratchPath("mod/maps/second").toStdString());

  document->opener().openMapIn(scratchPath("mod"), "first");
  finishWork();
  EXPECT_EQ(document->workspace()->opened().name(), "first.map");
}

TEST_F(Files, TheEditorsCompileStepsAreCopiedFieldByField) {
  trigger("setUpEditor");
  const QList<QPushButton*> buttons = child<QWidget>("hammer").findChildren<QPushButton*>("copy");
  ASSERT_EQ(buttons.size(), 4);
  buttons[0]->click();
  EXPECT_EQ(QApplication::clipboard()->text(), QCoreApplication::applicationDirPath() + "/nodescope-cli");
  buttons[1]->click();
  EXPECT_EQ(QApplication::clipboard()->text().toStdString(), R"(check "$bspdir/$file.bsp" --graph rebuilt)");
  EXPECT_EQ(buttons[0]->text().toStdString(), "Copy");
  EXPECT_EQ(buttons[1]->text().toStdString(), "Copied");
}

TEST_F(Files, WadFoldersAreRemembered) {
  child<QAction>("wadFolders").trigger();
  child<QListWidget>("wadFolderList").addItem(scratchPath("game"));
  child<QDialog>("wadFolderDialog").accept();
  start();
  EXPECT_EQ(document->opener().wadFolders(), QStringList{scratchPath("game")});
}

TEST_F(Files, TexturesShowOnlyInTheirModeAndHolesAreCutOut) {
  const Workspace plain =
      workspaceOf(TextMap().box({{-256, -256, -1}, {256, 256, 0}}).node({-200, -200, 16}).node({200, 200, 16}).file());
  constexpr int kWidth = 256;
  const auto showWith = [&](int solidRows) {
    Bytes pixels;
    for (int texel = 0; texel < solidRows * kWidth; ++texel) pixels.insert(pixels.end(), {0, 255, 0, 255});
    pixels.resize(std::size_t{kWidth} * kWidth * 4);
    Level level = *plain.level();
    level.geometry.textures.front() = {"{wall", SurfaceKind::Masked, kWidth, kWidth, pixels};
    emit document->opener().loaded(Shown::prepare(plain.withScenery(std::move(level)), {}, Finish::Full, {}).value(),
                                   {});
    return greenPixels(viewport().capture());
  };
  const int half = showWith(kWidth / 2);
  const int whole = showWith(kWidth);
  EXPECT_GT(whole, 20'000);
  EXPECT_GT(half, whole / 4);
  EXPECT_LT(half, whole * 3 / 4);
  child<QAction>("lit").trigger();
  EXPECT_LT(greenPixels(viewport().capture()), 500);
  EXPECT_EQ(child<QComboBox>("surfaces").currentIndex(), 1);
}

TEST_F(Files, AMeshGoesUnderAGraphWithoutAMap) {
  EXPECT_FALSE(child<QAction>("importMesh").isEnabled());
  scratch.write("alone.nod", graphFileOf(twoNodes()));
  scratch.write("floor.obj", asBytes("v -2 -2 0\nv 2 -2 0\nv 2 2 0\nv -2 2 0\nf 1 2 3 4\n"));
  document->opener().open(scratchPath("alone.nod"));
  finishWork();
  EXPECT_TRUE(child<QAction>("importMesh").isEnabled());
  const QImage before = viewport().capture();

  QDialog* dialog = makeMeshDialog(*document, scratchPath("floor.obj"), *window);
  child<QDoubleSpinBox>("meshScale").setValue(100);
  child<QComboBox>("meshUp").setCurrentIndex(1);
  dialog->accept();
  finishWork();
  ASSERT_NE(document->workspace()->level(), nullptr);
  EXPECT_EQ(document->workspace()->level()->models.front().bounds.high, Vec3(200, 200, 0));
  EXPECT_NE(viewport().capture(), before);
}

}  // namespace
}  // namespace nodescope::testing
