#include "ui/export/export_menu.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

#include "core/base/io/write_file.h"
#include "core/exchange/mesh_export.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/export/camera_menu.h"
#include "ui/export/export_dialog.h"

namespace nodescope {

template <class Slot>
QAction* ExportMenu::add(const char* name, const QString& text, const QKeySequence& shortcut, Slot slot) {
  QAction* action = makeAction(this, name, text, {}, shortcut);
  connect(action, &QAction::triggered, this, slot);
  addAction(action);
  return action;
}

ExportMenu::ExportMenu(Document& document, Viewport& viewport, const CameraMenu& cameras, QWidget& window)
    : QMenu(tr("E&xport"), &window), document_(document), viewport_(viewport), cameras_(cameras) {
  add("exportPicture", tr("&Picture…"), Qt::CTRL | Qt::Key_E, [this] { openDialog(SeriesKind::Single); });
  add("exportStory", tr("The whole &story…"), {}, [this] { openDialog(SeriesKind::Story); });
  add("exportFrames", tr("&Frames of the playback…"), {}, [this] { openDialog(SeriesKind::Frames); });
  add("copyView", tr("&Copy the view"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this] {
    QGuiApplication::clipboard()->setImage(viewport_.capture());
    emit told(tr("Copied the view"));
  });
  addSeparator();
  pointFile_ = add("exportPoints", tr("&Route or walk as a point file…"), {}, [this] {
    // The map's own name with .pts is the compiler's leak file.
    const QString path = askForPath(tr("Export a point file"), "-route.pts", tr("Point files (*.pts)"));
    if (!path.isEmpty()) writePointFile(path);
  });
  add("exportMesh", tr("Level and graph as a &mesh…"), {}, [this] {
    const QString path = askForPath(tr("Export a mesh"), ".glb", tr("glTF or OBJ (*.glb *.obj)"));
    if (!path.isEmpty()) writeMesh(path);
  });
  for (const auto signal : {&Document::systemChanged, &Document::answerHighlightChanged, &Document::selectionChanged}) {
    connect(&document, signal, this, &ExportMenu::enable);
  }
  enable();
}

void ExportMenu::enable() {
  for (QAction* action : actions()) action->setEnabled(document_.system() != nullptr);
  pointFile_->setEnabled(answerWithPath() != nullptr);
}

std::shared_ptr<const Answer> ExportMenu::answerWithPath() const {
  for (const auto& answer : {document_.answerHighlight().answer, document_.selection().answer}) {
    if (answer && answer->path.size() > 1) return answer;
  }
  return nullptr;
}

Picture ExportMenu::shownPicture() const {
  const Workspace& workspace = *document_.workspace();
  Picture picture = Picture::of(document_.system(), workspace.level, workspace.models, workspace.opened.stem());
  picture.viewpoint = viewport_.viewpoint();
  picture.content.style = document_.style();
  picture.content.filter = document_.filter();
  if (!document_.playback().atEnd()) picture.seek(document_.playback().position());
  if (const Highlight shown = document_.answerHighlight(); shown.answer) {
    picture.show(*shown.overlay, shown.answer->headline, shown.step);
  }
  return picture;
}

QString ExportMenu::suggestedPath(const QString& ending) const {
  const QDir folder = document_.path().isEmpty() ? QDir::current() : QFileInfo(document_.path()).dir();
  return folder.filePath(toQt(document_.workspace()->opened.stem()) + ending);
}

QString ExportMenu::askForPath(const QString& title, const QString& ending, const QString& filter) {
  QFileDialog dialog(parentWidget(), title, suggestedPath(ending), filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(ending.section('.', -1));
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

void ExportMenu::openDialog(SeriesKind kind) {
  if (dialog_ == nullptr) {
    dialog_ = new ExportDialog(*parentWidget());
    connect(dialog_, &ExportDialog::told, this, &ExportMenu::told);
  }
  document_.playback().setPlaying(false);
  dialog_->start({shownPicture(), cameras_.bookmarks(), document_.findings().value_or(std::vector<Finding>())}, kind,
                 suggestedPath({}));
}

void ExportMenu::writePointFile(const QString& path) {
  if (const auto answer = answerWithPath())
    report(writeFile(toPath(path), asBytes(encodePointFile(answer->path))), path);
}

void ExportMenu::writeMesh(const QString& path) {
  const Workspace& workspace = *document_.workspace();
  std::vector<MeshPart> parts = graphParts(*document_.system(), document_.filter(), document_.style().palette);
  if (workspace.level) std::ranges::move(levelParts(*workspace.level, workspace.models), std::back_inserter(parts));
  report(exportMesh(toPath(path), parts), path);
}

void ExportMenu::report(const Status& written, const QString& path) {
  if (written) {
    emit told(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
  } else {
    document_.reportProblem(toQt(written.error().message()));
  }
}

}  // namespace nodescope
