#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFile>
#include <QGuiApplication>
#include <QLabel>
#include <QSpinBox>

#include "tests/ui/window_fixture.h"
#include "ui/export/camera_menu.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_menu.h"

namespace nodescope::testing {
namespace {

class Exporting : public WindowTest {
 protected:
  ExportDialog& openDialog(const char* action) const {
    child<QAction>(action).trigger();
    child<QSpinBox>("width").setValue(800);
    child<QSpinBox>("height").setValue(500);
    return child<ExportDialog>("exportDialog");
  }
  QImage preview() const { return child<QLabel>("preview").pixmap().toImage(); }
};

TEST_F(Exporting, ThePreviewFollowsTheChoicesAndTheFileMatchesThem) {
  ExportDialog& dialog = openDialog("exportPicture");
  ASSERT_TRUE(eventually([&] { return countPixels(preview(), 0xFF00FF) > 0; }));
  child<QCheckBox>("colourBlindPicture").setChecked(true);
  ASSERT_TRUE(eventually([&] { return countPixels(preview(), 0x56B4E9) > 0; }));

  dialog.saveTo(scratchPath("missing/view.png"));
  ASSERT_TRUE(eventually([&] { return !dialog.busy(); }));
  EXPECT_TRUE(textOf("exportStatus").contains("cannot be written"));
  dialog.saveTo(scratchPath("view.png"));
  ASSERT_TRUE(eventually([&] { return !dialog.busy(); }));
  const QImage saved(scratchPath("view.png"));
  EXPECT_EQ(saved.size(), QSize(800, 500));
  EXPECT_GT(countPixels(saved, 0x56B4E9), 0);
  EXPECT_FALSE(dialog.isVisible());
  // The window's own scene outlives the dialog's.
  EXPECT_GT(countPixels(viewport().capture(), 0xFFFFFF), 0);
}

TEST_F(Exporting, TheStoryGoesToTheClipboardAndToSevenFiles) {
  ExportDialog& dialog = openDialog("exportStory");
  child<QComboBox>("view").setCurrentText("Plan from above");
  press("copyPreviewed");
  ASSERT_TRUE(eventually([&] { return !dialog.busy(); }));
  EXPECT_EQ(QGuiApplication::clipboard()->image().size(), QSize(800, 750));
  dialog.saveTo(scratchPath("story.png"));
  ASSERT_TRUE(eventually([&] { return !dialog.busy(); }));
  EXPECT_GT(countPixels(QImage(scratchPath("story-2-walk.png")), 0x0000FF), 0);
  EXPECT_TRUE(QFile::exists(scratchPath("story.png")));
}

TEST_F(Exporting, ASavedCameraComesBackInTheNextRun) {
  viewport().frame({{0, 0, 0}, {64, 64, 64}});
  const Vec3 eye = viewport().viewpoint().camera.value().eye;
  child<CameraMenu>("cameras").saveCamera("The hall");
  start();
  ASSERT_NE(viewport().viewpoint().camera.value().eye, eye);
  QAction* bookmark = child<CameraMenu>("cameras").actions().constLast();
  EXPECT_EQ(bookmark->text(), "The hall");
  bookmark->trigger();
  EXPECT_EQ(viewport().viewpoint().camera.value().eye, eye);
}

TEST_F(Exporting, AnAnswersPathBecomesAPointFile) {
  EXPECT_FALSE(child<QAction>("exportPoints").isEnabled());
  document->drawings().set(window.get(),
                           highlightOf(std::make_shared<const Answer>(Answer{.path = {{1, 2, 3}, {4, 5, 6.5}}})));
  EXPECT_TRUE(child<QAction>("exportPoints").isEnabled());
  required<ExportMenu>(*window).writePointFile(scratchPath("route.pts"));
  EXPECT_EQ(asText(diskFile(scratch.path() / "route.pts").read().value()), "1 2 3\n4 5 6.5\n");
}

}  // namespace
}  // namespace nodescope::testing
