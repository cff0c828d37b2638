#pragma once

#include <QTableView>

#include <memory>

#include "core/model/answer.h"

namespace nodescope {

/// One of an answer's tables, fitted to a narrow panel. A short one wraps its cells and shows every row; a long one
/// takes the height that is left and scrolls.
class AnswerTable : public QTableView {
  Q_OBJECT

 public:
  explicit AnswerTable(std::shared_ptr<const Table> table);

  bool scrolls() const;
  QSize sizeHint() const override;
  /// Selects the last row that tells of this step or an earlier one.
  void markStep(PlaybackPosition step);

 signals:
  /// By a click or with the keyboard.
  void rowChosen(const nodescope::TableRow& row);
  /// Instead, for a cell that has a replay.
  void replayChosen(nodescope::StepRange steps);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void choose(const QModelIndex& index);
  void fitColumns();

  std::shared_ptr<const Table> table_;
};

}  // namespace nodescope
