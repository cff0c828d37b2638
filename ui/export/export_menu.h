#pragma once

#include <QMenu>

#include "render/picture/series.h"

namespace nodescope {

class CameraMenu;
class Document;
class ExportDialog;
class Viewport;

/// Pictures, point files and meshes of what the window shows.
class ExportMenu : public QMenu {
  Q_OBJECT

 public:
  ExportMenu(Document& document, Viewport& viewport, const CameraMenu& cameras, QWidget& window);

  /// Both report a failure through the document.
  void writePointFile(const QString& path);
  void writeMesh(const QString& path);

 private:
  template <class Slot>
  QAction* add(const char* name, const QString& text, const QKeySequence& shortcut, Slot slot);
  void enable();
  Picture shownPicture() const;
  /// Null unless the answer in the view, or else the selection, has a path.
  std::shared_ptr<const Answer> answerWithPath() const;
  void openDialog(SeriesKind kind);

  Document& document_;
  Viewport& viewport_;
  const CameraMenu& cameras_;
  ExportDialog* dialog_ = nullptr;
  QAction* pointFile_ = nullptr;
};

}  // namespace nodescope
