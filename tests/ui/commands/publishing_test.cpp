#include <QAction>
#include <QComboBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

#include "tests/ui/window_fixture.h"
#include "ui/editing/projects.h"
#include "ui/export/camera_menu.h"
#include "ui/export/caption_menu.h"
#include "ui/export/export_dialog.h"

namespace nodescope::testing {
namespace {

class Publishing : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    document->view().setMode(ViewMode::Plan);
  }
  ExportDialog& openDialog(const char* action = "exportPicture") const {
    child<QAction>(action).trigger();
    return child<ExportDialog>("exportDialog");
  }
  void finishDrawing() const {
    ASSERT_TRUE(eventually([this] { return !child<ExportDialog>("exportDialog").busy(); }));
  }
  QByteArray savedSvg() const {
    child<ExportDialog>("exportDialog").saveTo(scratchPath("x.svg"));
    finishDrawing();
    return QByteArray::fromStdString(scratch.text("x.svg"));
  }
  QListWidgetItem& row(const QString& title) const {
    return *child<QListWidget>("pictureRows").findItems(title, Qt::MatchEndsWith).at(0);
  }
  CaptionMenu& captions() const { return child<CaptionMenu>("captions"); }
  void enterCaption(const QString& text) const {
    auto& field = child<QLineEdit>("captionText");
    field.setText(text);
    QTest::keyClick(&field, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
};

TEST_F(Publishing, TheDialogStartsFromTheWindowsColoursRowsAndFocus) {
  document->view().setColourMode("island");
  document->view().setLayerShown(document->view().overlay().layerWithId("land"), false);
  document->selection().select(itemAt("3"));
  openDialog();
  EXPECT_EQ(child<QComboBox>("pictureColours").currentText(), "Island");
  EXPECT_EQ(child<QLineEdit>("pictureFocus").text(), "3");
  EXPECT_EQ(row("Land nodes").checkState(), Qt::Unchecked);
  EXPECT_TRUE(savedSvg().contains("In focus: Node 3"));

  openDialog();
  child<QLineEdit>("pictureFocus").setText("99999");
  finishDrawing();
  EXPECT_TRUE(textOf("exportStatus").contains("no node 99999"));
  child<QLineEdit>("pictureFocus").clear();
  child<QComboBox>("pictureColours").setCurrentText("Stage");
  row("Land nodes").setCheckState(Qt::Checked);
  const QByteArray svg = savedSvg();
  EXPECT_TRUE(svg.contains("Land nodes") && svg.contains("#ff00ff") && !svg.contains("In focus"));
  EXPECT_EQ(document->view().presentation().colourMode, "island");
}

TEST_F(Publishing, TheWindowGoesOnWhileFilesAreDrawnAndCanStopThem) {
  ExportDialog& dialog = openDialog("exportFrames");
  child<QComboBox>("view").setCurrentText("3D, from above");
  for (const char* side : {"width", "height"}) child<QSpinBox>(side).setValue(200);
  child<QSpinBox>("frames").setValue(9999);
  dialog.saveTo(scratchPath("f.png"));
  ASSERT_TRUE(eventually([this] { return QFile::exists(scratchPath("f-0001.png")); }));
  ASSERT_TRUE(dialog.busy());
  press("stopExport");
  EXPECT_TRUE(textOf("exportStatus").startsWith("Stopped"));
  // Closing the window must not wait for a frame that only the window's thread can draw.
  dialog.saveTo(scratchPath("g.png"));
  window.reset();
  EXPECT_FALSE(QFile::exists(scratchPath("g-9999.png")));
}

TEST_F(Publishing, ACameraKeepsItsFloorAndAProjectItsColours) {
  ViewStyle floor = document->view().style();
  floor.lowHeight = -24.5;
  floor.cutHeight = 96;
  document->view().setStyle(floor);
  document->view().setColourMode("hull");
  child<CameraMenu>("cameras").saveCamera("Floor: the first");
  ASSERT_TRUE(required<Projects>(*window).saveTo(scratchPath("work.nodescope")));

  start();
  QAction* camera = child<CameraMenu>("cameras").actions().constLast();
  EXPECT_EQ(camera->text(), "Floor: the first");
  camera->trigger();
  EXPECT_EQ(document->view().style(), floor);
  trigger("openSample");
  open("work.nodescope");
  EXPECT_EQ(document->view().style(), floor);
  EXPECT_EQ(document->view().presentation().colourMode, "hull");
}

TEST_F(Publishing, ACaptionIsPinnedDrawnExportedKeptChangedAndRemoved) {
  const QImage before = viewport().capture();
  document->selection().select(itemAt("3"));
  trigger("pinCaption");
  enterCaption(" ");
  EXPECT_TRUE(textOf("captionComplaint").contains("some text"));
  enterCaption("Grunts & <i>dogs");
  ASSERT_EQ(captions().captions().size(), 1U);
  EXPECT_LT(glm::distance(captions().captions()[0].place, system().boundsOf(itemAt("3")).centre()), 0.2);
  document->selection().select({});
  EXPECT_GT(countPixels(viewport().capture(), 0x5AB8FF), countPixels(before, 0x5AB8FF));
  openDialog();
  EXPECT_TRUE(savedSvg().contains("Grunts &amp; &lt;i&gt;dogs"));

  EXPECT_TRUE(window->isWindowModified());
  ASSERT_TRUE(required<Projects>(*window).saveTo(scratchPath("work.nodescope")));
  trigger("openSample");
  EXPECT_TRUE(captions().captions().empty());
  open("work.nodescope");
  EXPECT_FALSE(window->isWindowModified());
  captions().actions().at(0)->trigger();
  enterCaption("Only grunts");
  EXPECT_EQ(captions().captions().at(0).text, "Only grunts");
  captions().actions().at(0)->trigger();
  press("removeCaption");
  EXPECT_TRUE(captions().captions().empty());
}

}  // namespace
}  // namespace nodescope::testing
