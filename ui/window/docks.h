#pragma once

#include <QList>
#include <QObject>

class QDockWidget;
class QMainWindow;

namespace nodescope {

class Commands;
class Document;
class GoCommands;

/// Makes the panels and places them around the view.
class Docks : public QObject {
  Q_OBJECT

 public:
  Docks(QMainWindow& window, Document& document, const Commands& commands, const GoCommands& go);

  const QList<QDockWidget*>& all() const { return all_; }
  /// The layout of a first run.
  void arrange();
  /// After a stored layout has been restored: places the panels that its release did not have.
  void placeNewcomers(const QByteArray& layout);

 private:
  QDockWidget* add(const QString& title, QWidget* panel);
  void showMoment();

  QMainWindow& window_;
  QList<QDockWidget*> all_;
  QDockWidget* layers_;
  QDockWidget* timeline_;
  QDockWidget* events_;
  QDockWidget* moment_;
  QList<QDockWidget*> tabs_;
};

}  // namespace nodescope
