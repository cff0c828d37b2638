#pragma once

#include <QObject>
#include <QTimer>

#include "core/workspace/project.h"

class QAction;

namespace nodescope {

class CameraMenu;
class Document;
class Editor;
class Viewport;

/// Keeps the work: it saves and opens projects, asks before unsaved edits are lost, and brings them back after a crash.
class Projects : public QObject {
  Q_OBJECT

 public:
  Projects(Document& document, Editor& editor, Viewport& viewport, CameraMenu& cameras, QString autosaveFolder,
           QWidget& window);
  ~Projects() override;

  /// A failure is reported through the document.
  bool saveTo(const QString& path);
  /// Whether the edits, the changes or the silenced findings differ from those last saved.
  bool unsaved() const;
  /// Asks what to do with unsaved work. False if the user would rather stay.
  bool mayLeave();
  /// Runs by itself a few seconds after each change.
  void autosave();

  QAction* save;
  QAction* saveAs;

 signals:
  void told(const QString& message);

 private:
  Project work() const;
  Project everything() const;
  void open(const QString& path);
  void start();
  void takeWork(const Project& project);
  void takeView(const Project& project);
  void takeLayers();
  void offerAutosave();
  void noteChange();
  bool saveOrAsk();
  bool askToSave();

  Document& document_;
  Editor& editor_;
  Viewport& viewport_;
  CameraMenu& cameras_;
  QString autosaveFolder_;
  QWidget& window_;

  QString path_;  ///< Empty until the work has a file.
  QString autosavePath_;
  std::string savedWork_;
  std::optional<std::pair<QString, Project>> opening_;  ///< It waits for its map.
  std::optional<ProjectView> awaitedView_;              ///< Its layers wait for its system.
  QTimer autosaveTimer_;
};

}  // namespace nodescope
