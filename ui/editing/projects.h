#pragma once

#include <QObject>
#include <QTimer>

#include "core/workspace/project.h"
#include "ui/editing/autosave.h"

class QAction;

namespace nodescope {

class CameraMenu;
class CaptionMenu;
class Document;
class Viewport;

/// Keeps the work: it saves projects and restores their view, asks before unsaved edits are lost, and brings them back
/// after a crash.
class Projects : public QObject {
  Q_OBJECT

 public:
  Projects(Document& document, Viewport& viewport, CameraMenu& cameras, CaptionMenu& captions, QString autosaveFolder,
           QWidget& window);
  ~Projects() override;

  /// A failure is reported through the document.
  bool saveTo(const QString& path);
  /// Whether the changes, the captions or the silenced findings differ from those last saved.
  bool unsaved() const;
  /// Asks what to do with unsaved work. False if the user would rather stay.
  bool mayLeave();
  /// Runs by itself a few seconds after each change.
  void autosave();

  QAction* save;
  QAction* saveAs;

 private:
  Project work() const;
  Project everything() const;
  void start();
  void takeSilenced(const Project& project);
  void takeView(const Project& project);
  void takeLayers();
  void offerAutosave();
  void recover(std::shared_ptr<Autosave> abandoned);
  void noteChange();
  void countNodeEditsAsSaved();
  bool saveOrAsk();
  bool askToSave();

  Document& document_;
  Viewport& viewport_;
  CameraMenu& cameras_;
  CaptionMenu& captions_;
  QString autosaveFolder_;
  QWidget& window_;

  bool appliedToSource_ = false;
  QString path_;  ///< Empty until the work has a file.
  std::unique_ptr<Autosave> autosave_;
  std::string savedWork_;
  std::optional<ProjectView> awaitedView_;  ///< Its layers wait for its system.
  QTimer autosaveTimer_;
};

}  // namespace nodescope
