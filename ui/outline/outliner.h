#pragma once

#include <QWidget>
#include <map>

#include "core/model/outline.h"

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace nodescope {

class Document;

/// Lists what is in the map by group and class, and searches it. Choosing a row selects and frames its item.
class Outliner : public QWidget {
  Q_OBJECT

 public:
  /// The view gets the keys that move its camera.
  Outliner(Document& document, QWidget& view);

  void startSearch();

 protected:
  void showEvent(QShowEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void refresh();
  void list();
  void addRow(QTreeWidgetItem& parent, const OutlineEntry& entry);
  void choose(const QTreeWidgetItem* row);
  void chooseBestMatch();
  void showSelection();

  Document& document_;
  QWidget& view_;
  QLineEdit* search_;
  QTreeWidget* tree_;
  QLabel* nothing_;
  SystemPtr listed_;  ///< Behind the document's while the panel is hidden, or during a drag.
  std::vector<OutlineEntry> outline_;
  std::map<Item, QTreeWidgetItem*> rows_;
};

}  // namespace nodescope
