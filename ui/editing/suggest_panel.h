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
class Editor;

/// Proposes nodes, previews them in the view, and hands the accepted ones to the editor.
class SuggestPanel : public QWidget {
  Q_OBJECT

 public:
  SuggestPanel(Document& document, Editor& editor);

  /// The preview is drawn only while the panel can be seen.
  void setInFront(bool inFront);

 private:
  void startOrCancel();
  void take(Suggestions found);
  void forget();
  void accept(int first, int count);
  void frame(int row);
  void showState();
  void preview();

  Document& document_;
  Editor& editor_;
  QComboBox* hull_;
  QPushButton* suggest_;
  QProgressBar* progress_;
  QLabel* summary_;
  QListWidget* list_;
  QPushButton* accept_;
  QPushButton* acceptAll_;
  std::vector<Suggestion> waiting_;  ///< One for each row of the list.
  bool accepting_ = false;
  bool inFront_ = false;
  Worker finder_;
};

/// Puts the panel in a hidden dock, and returns the action that shows it.
QAction* addSuggestDock(QMainWindow& window, Document& document, Editor& editor);

}  // namespace nodescope
