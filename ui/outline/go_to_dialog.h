#pragma once

#include <QDialog>

#include "core/model/outline.h"

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace nodescope {

class Document;

/// Asks for an item or for coordinates, and lists the items that fit what has been typed.
class GoToDialog : public QDialog {
  Q_OBJECT

 public:
  GoToDialog(Document& document, QWidget& window);

 signals:
  void chosen(const nodescope::Location& location);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void readOutline();
  void listMatches();
  void go();

  Document& document_;
  QLineEdit* place_;
  QTreeWidget* list_;
  QLabel* complaint_;
  std::vector<OutlineEntry> outline_;
  std::vector<OutlineEntry> matches_;  ///< The rows of the list.
};

}  // namespace nodescope
