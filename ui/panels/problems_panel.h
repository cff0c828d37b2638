#pragma once

#include <array>

#include "core/model/cause.h"
#include "core/model/finding.h"
#include "ui/panels/answer_panels.h"

class QCheckBox;
class QLineEdit;
class QPushButton;
class QStandardItem;
class QTreeView;

namespace nodescope {

class FixList;

/// What is wrong with the map, with a row for each cause. Choosing one shows its culprit, its effects and its fixes.
class ProblemsPanel : public AnswerPanel {
  Q_OBJECT
 public:
  explicit ProblemsPanel(Document& document);

 private:
  /// What a row stands for, in the document's findings. A row that only holds others has neither.
  struct Listed {
    const Cause* cause = nullptr;
    const Finding* effect = nullptr;
  };

  QWidget* makeFilters();
  void showCounts();
  void listCauses();
  QStandardItem* addRow(QStandardItem& parent, const QString& text, Severity severity, Listed listed);
  void addCause(QStandardItem& parent, const Cause& cause);
  bool passes(const Cause& cause) const;
  void toggleSilence();
  void choose(const QModelIndex& row);
  void forgetLastFix();
  void showHint();

  std::array<QCheckBox*, 3> severities_{};
  QLineEdit* words_;
  QTreeView* tree_;
  FixList* fixes_;
  QCheckBox* showSilenced_ = nullptr;
  QPushButton* silence_ = nullptr;
  QPushButton* fixAll_ = nullptr;
  const Cause* chosen_ = nullptr;
  std::shared_ptr<const Answer> lastFix_;  ///< Shown until a problem is chosen, or there is another change.
  QStandardItem* root_;
  std::vector<Listed> listed_;  ///< A row holds its index.
};

}  // namespace nodescope
