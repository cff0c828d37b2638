#pragma once

#include <QMainWindow>

#include "ui/document/commands.h"

namespace nodescope {

class CameraMenu;
class CaptionMenu;
class Docks;
class Document;
class GoCommands;
class Projects;
class Settings;
class ViewPane;
class Viewport;

/// Puts the view, the panels and the menus together. The document and the settings must outlive it.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow(Document& document, Settings& settings);
  ~MainWindow() override;

  void showStartPage();

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void addOutliner(Docks& docks, Viewport& viewport);
  void addEditing(const ViewPane& pane, const GoCommands& go, CameraMenu& cameras, CaptionMenu& captions);
  void addComparing();
  void restoreLayout();
  void showTitle();

  Document& document_;
  Settings& settings_;
  Commands commands_;
  Projects* projects_ = nullptr;
  QMenu* editMenu_ = nullptr;
};

}  // namespace nodescope
