#pragma once

#include <QMenu>
#include <QTabBar>

class QUndoStack;

namespace nodescope {

class Document;

/// One tab for each of the open file's systems.
class SystemTabs : public QTabBar {
  Q_OBJECT

 public:
  explicit SystemTabs(Document& document);

 private:
  void refresh();

  Document& document_;
};

/// Chooses a system, lays another over it, and saves its file. It also puts the tools' changes on the undo history.
class SystemMenu : public QMenu {
  Q_OBJECT

 public:
  SystemMenu(Document& document, QUndoStack& history, QWidget& window);

  /// A failure is reported through the document.
  void saveTo(const QString& path);

 signals:
  void told(const QString& message);

 private:
  void refresh();
  void askToSave();

  Document& document_;
  QMenu* companions_;
  QAction* save_;
  QList<QAction*> choices_;
};

}  // namespace nodescope
