#include "ui/export/export_menu.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/exchange/mesh_export.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/save_place.h"
#include "ui/export/camera_menu.h"
#include "ui/export/caption_menu.h"
#include "ui/export/export_dialog.h"
#include "ui/widgets/save_dialog.h"

namespace nodescope {

template <class Slot>
QAction* ExportMenu::add(const char* name, const QString& text, const QKeySequence& shortcut, Slot slot) {
  QAction* action = makeAction(this, name, text, {}, shortcut);
  connect(action, &QAction::triggered, this, slot);
  addAction(action);
  return action;
}

ExportMenu::ExportMenu(Document& document, Viewport& viewport, const CameraMenu& cameras, const CaptionMenu& captions,
                       QWidget& window)
    : QMenu(tr("E&xport"), &window), document_(document), viewport_(viewport), cameras_(cameras), captions_(captions) {
  add("exportPicture", tr("&Picture…"), Qt::CTRL | Qt::Key_E, [this] { openDialog(SeriesKind::Single); });
  add("exportStory", tr("The whole &story…"), {}, [this] { openDialog(SeriesKind::Story); });
  add("exportFrames", tr("&Frames of the playback…"), {}, [this] { openDialog(SeriesKind::Frames); });
  add("copyView", tr("&Copy the view"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this] {
    QGuiApplication::clipboard()->setImage(viewport_.capture());
    document_.tell(tr("Copied the view"));
  });
  addSeparator();
  pointFile_ = add("exportPoints", tr("&Route or walk as a point file…"), {}, [this] {
    // The map's own name with .pts is the compiler's leak file.
    const QString path = askWhereToSave(parentWidget(), tr("Export a point file"),
                                        suggestedSavePath(document_, "-route"), {FileType::PointFile});
    if (!path.isEmpty()) writePointFile(path);
  });
  add("exportMesh", tr("Level and graph as a &mesh…"), {}, [this] {
    const QString path = askWhereToSave(parentWidget(), tr("Export a mesh"), suggestedSavePath(document_),
                                        {FileType::Glb, FileType::Obj});
    if (!path.isEmpty()) writeMesh(path);
  });
  connect(&document, &Document::systemChanged, this, &ExportMenu::enable);
  connect(&document.drawings(), &AnswerDrawings::changed, this, &ExportMenu::enable);
  connect(&document.selection(), &Selection::changed, this, &ExportMenu::enable);
  enable();
}

void ExportMenu::enable() {
  for (QAction* action : actions()) action->setEnabled(document_.system() != nullptr);
  pointFile_->setEnabled(answerWithPath() != nullptr);
}

std::shared_ptr<const Answer> ExportMenu::answerWithPath() const {
  for (const auto& answer : {document_.drawings().shown().answer, document_.selection().current().answer}) {
    if (answer && answer->path.size() > 1) return answer;
  }
  return nullptr;
}

ExportSource ExportMenu::source() const {
  const Workspace& workspace = *document_.workspace();
  Picture picture = Picture::of(document_.system(), workspace.level(), workspace.modelsFor(*document_.system()),
                                workspace.opened().stem());
  const float underRoofs = picture.content.style.cutHeight;
  picture.viewpoint = viewport_.viewpoint();
  picture.content.style = document_.view().style();
  picture.content.filter = document_.filter();
  picture.presentation = document_.view().presentation();
  picture.content.scene = document_.view().scene();
  if (!document_.playback().atEnd()) picture.seek(document_.playback().position());
  if (const Highlight shown = document_.drawings().shown(); shown.answer) {
    picture.show(*shown.overlay, shown.answer->headline, shown.step);
    picture.closeUp = closeUpOf(*shown.answer);
  }
  picture.pin(captions_.captions());
  // An answer or an event takes the focus from the selection.
  const bool focusTaken = document_.drawings().leads() || picture.content.focus;
  return {picture, focusTaken ? std::vector<Item>() : document_.selectedItems(), cameras_.bookmarks(),
          document_.findings().all().value_or(std::vector<Finding>()), picture.content.style.cutHeight == underRoofs};
}

void ExportMenu::openDialog(SeriesKind kind) {
  if (dialog_ == nullptr) {
    dialog_ = new ExportDialog(*parentWidget());
    connect(dialog_, &ExportDialog::told, &document_, &Document::tell);
  }
  document_.playback().setPlaying(false);
  dialog_->start(source(), kind, suggestedSavePath(document_));
}

void ExportMenu::writePointFile(const QString& path) {
  if (const auto answer = answerWithPath())
    document_.saving().save(path, FileType::PointFile, asBytes(encodePointFile(answer->path)));
}

void ExportMenu::writeMesh(const QString& path) {
  const Workspace& workspace = *document_.workspace();
  std::vector<MeshPart> parts = graphParts(*document_.system(), document_.filter(), document_.view().style().palette);
  if (workspace.level())
    std::ranges::move(levelParts(*workspace.level(), workspace.modelsFor(*document_.system())),
                      std::back_inserter(parts));
  Saving& saving = document_.saving();
  saving.attempt(
      [&] { return catchErrors([&] { return exportMesh(toPath(path), parts, saving.saver()).value().front(); }); });
}

}  // namespace nodescope
