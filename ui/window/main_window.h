#pragma once

#include <QMainWindow>

#include "ui/document/commands.h"

namespace nodescope {

class Document;
class Settings;

/// Puts the view, the panels and the menus together. The document and the settings must outlive it.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow(Document& document, Settings& settings);
  ~MainWindow() override;

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void restoreLayout();
  void showTitle();

  Document& document_;
  Settings& settings_;
  Commands commands_;
};

}  // namespace nodescope
