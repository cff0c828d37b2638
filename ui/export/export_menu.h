#pragma once

#include <QMenu>

#include "render/picture/series.h"

namespace nodescope {

class CameraMenu;
class CaptionMenu;
class Document;
class ExportDialog;
class Viewport;
struct ExportSource;

/// Pictures, point files and meshes of what the window shows.
class ExportMenu : public QMenu {
  Q_OBJECT

 public:
  ExportMenu(Document& document, Viewport& viewport, const CameraMenu& cameras, const CaptionMenu& captions,
             QWidget& window);

  /// Both report a failure through the document.
  void writePointFile(const QString& path);
  void writeMesh(const QString& path);

 private:
  template <class Slot>
  QAction* add(const char* name, const QString& text, const QKeySequence& shortcut, Slot slot);
  void enable();
  ExportSource source() const;
  /// Null unless the answer in the view, or else the selection, has a path.
  std::shared_ptr<const Answer> answerWithPath() const;
  void openDialog(SeriesKind kind);

  Document& document_;
  Viewport& viewport_;
  const CameraMenu& cameras_;
  const CaptionMenu& captions_;
  ExportDialog* dialog_ = nullptr;
  QAction* pointFile_ = nullptr;
};

}  // namespace nodescope
