#pragma once

#include <QMenu>

#include "render/picture/viewpoint.h"

namespace nodescope {

class Document;
class Settings;
class Viewport;

/// The open map's named cameras. They are remembered by the map's name.
class CameraMenu : public QMenu {
  Q_OBJECT

 public:
  CameraMenu(Document& document, Settings& settings, Viewport& viewport, QWidget& window);

  const std::vector<SavedCamera>& bookmarks() const { return bookmarks_; }
  void setBookmarks(std::vector<SavedCamera> bookmarks);
  /// Replaces a bookmark of the same name.
  void saveCamera(const QString& name);

 private:
  void askForName();
  void load();
  void list();
  void goTo(const SavedCamera& bookmark);
  QString mapName() const;

  Document& document_;
  Settings& settings_;
  Viewport& viewport_;
  QAction* save_;
  QMenu* forget_;
  std::vector<SavedCamera> bookmarks_;
};

}  // namespace nodescope
