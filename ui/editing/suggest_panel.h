#pragma once

#include <QWidget>

#include "core/systems/nodegraph/editing/suggest.h"
#include "ui/document/worker.h"

class QComboBox;
class QLabel;
class QListWidget;
class QMainWindow;
class QProgressBar;
class QPushButton;

namespace nodescope {

class Document;

/// Proposes nodes, previews them in the view, and makes changes of the accepted ones.
class SuggestPanel : public QWidget {
  Q_OBJECT

 public:
  SuggestPanel(Document& document);

  /// The preview is drawn only while the panel can be seen.
  /// Whether the node graph of a map is on show.
  bool hasMap() const;
  void setInFront(bool inFront);

 private:
  void startOrCancel();
  struct Offered {
    Suggestion suggestion;
    Change change;
    std::optional<Vec3> stuckAt;
  };

  void take(const Suggestions& found, std::vector<Offered> offered);
  void forget();
  void accept(int first, int count);
  void frame(int row);
  void showState();
  void preview();

  Document& document_;
  QComboBox* hull_;
  QPushButton* suggest_;
  QProgressBar* progress_;
  QLabel* summary_;
  QListWidget* list_;
  QPushButton* accept_;
  QPushButton* acceptAll_;
  std::vector<Offered> waiting_;  ///< One for each row of the list.
  bool accepting_ = false;
  bool inFront_ = false;
  Worker finder_;
};

/// Puts the panel in a hidden dock, and returns the action that shows it.
QAction* addSuggestDock(QMainWindow& window, Document& document);

}  // namespace nodescope
