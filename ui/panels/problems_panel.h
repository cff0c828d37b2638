#pragma once

#include <array>

#include "core/model/finding.h"
#include "ui/panels/answer_panels.h"

class QCheckBox;
class QLineEdit;
class QPushButton;
class QStandardItem;
class QTreeView;

namespace nodescope {

/// What is wrong with the map. Choosing a finding shows its culprit, its effect and what to try.
class ProblemsPanel : public AnswerPanel {
  Q_OBJECT

 public:
  explicit ProblemsPanel(Document& document);

 private:
  QWidget* makeFilters();
  void showCounts();
  void listFindings();
  void addRows(QStandardItem& parent, const std::vector<Finding>& findings);
  bool passes(const Finding& finding) const;
  bool isSilenced(const Finding& finding) const;
  void toggleSilence();
  void choose(const QModelIndex& row);

  std::array<QCheckBox*, 3> severities_{};
  QLineEdit* words_;
  QTreeView* tree_;
  QCheckBox* showSilenced_ = nullptr;
  QPushButton* silence_ = nullptr;
  const Finding* chosen_ = nullptr;
  QStandardItem* root_;
  std::vector<const Finding*> listed_;  ///< Into the document's findings. A row holds its index.
};

}  // namespace nodescope
