#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace nodescope {

class Document;
class Worker;

/// What is under the cursor, the notes from loading, and the progress of slow work.
class StatusBar : public QStatusBar {
  Q_OBJECT

 public:
  explicit StatusBar(Document& document);

 private:
  QWidget* makeProgress(Worker& worker, const char* name);
  void showHover();
  void showNoteCount();
  void popUpNotes();

  Document& document_;
  QLabel* hover_;
  QLabel* point_;
  QToolButton* notes_;
};

}  // namespace nodescope
