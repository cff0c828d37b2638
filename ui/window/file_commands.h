#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace nodescope {

class Document;
class Settings;
class Viewport;

/// Opening and exporting, with their dialogs and the list of recent files.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  FileCommands(Document& document, Settings& settings, Viewport& viewport, QWidget& window);

  /// A failure is reported through the document.
  void exportPngTo(const QString& path);

  QAction* open;
  QAction* openFolder;
  QAction* otherMap;
  QAction* wadFolders;
  QAction* importMesh;
  QAction* setUpEditor;
  QAction* openSample;
  QMenu* recent;
  QMenu* games;
  QAction* exportPng;

 private:
  void connectSources();
  void askToOpen();
  void askToExport();
  void listRecentFiles();
  void listGames();
  QString lastFolder() const;

  Document& document_;
  Settings& settings_;
  Viewport& viewport_;
  QWidget& window_;
};

}  // namespace nodescope
