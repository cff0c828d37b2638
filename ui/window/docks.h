#pragma once

#include <QList>
#include <QObject>

#include <map>
#include <optional>

class QAction;
class QDockWidget;
class QKeySequence;
class QMainWindow;

namespace nodescope {

class AnswerPanel;
class Commands;
class Document;
class GoCommands;

/// Makes the panels and places them around the view.
class Docks : public QObject {
  Q_OBJECT

 public:
  Docks(QMainWindow& window, Document& document, const Commands& commands, const GoCommands& go, QWidget* startPage);

  const QList<QDockWidget*>& all() const { return all_; }
  /// Each brings a panel to the front and gives it the keyboard; the first gives that back to the view.
  const QList<QAction*>& focusActions() const { return focusActions_; }
  QAction* startPage() const { return startPage_; }
  /// One more tab beside the layers. Call it before the menus are made.
  QDockWidget* addBesideLayers(const QString& title, QWidget* panel, const QKeySequence& key);
  /// The layout of a first run.
  void arrange();
  /// After a stored layout has been restored: places the panels that its release did not have.
  void placeNewcomers(const QByteArray& layout);

  /// The window's state, in which a tab that is hidden only for having nothing to offer counts as shown.
  QByteArray layoutToStore();

 private:
  /// A tab that some systems have no use for.
  struct OptionalTab {
    QDockWidget* dock;
    AnswerPanel* panel;
    bool withheld = false;  ///< Hidden by us, not closed by the user.
  };

  QDockWidget* add(const QString& title, QWidget* panel);
  QAction* makeFocusAction(QDockWidget* dock, const QString& text, const QKeySequence& key);
  void showMoment();
  /// The Now panel is for playback, and at the timeline's end leaves its room to forms and lists.
  void sizeMoment();
  void hideEmptyTabs();

  QMainWindow& window_;
  Document& document_;
  QList<QDockWidget*> all_;
  QDockWidget* layers_;
  QDockWidget* timeline_;
  QDockWidget* events_;
  QDockWidget* moment_;
  QDockWidget* start_;
  QList<QDockWidget*> tabs_;
  QList<QDockWidget*> besideLayers_;
  QList<OptionalTab> optionalTabs_;
  QList<QAction*> focusActions_;
  QAction* startPage_;
  std::optional<bool> momentAtEnd_;    ///< What the Now panel has been sized for.
  std::map<bool, int> momentHeights_;  ///< As the user left it, at the end and before it.
};

}  // namespace nodescope
