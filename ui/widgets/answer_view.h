#pragma once

#include <QWidget>

#include "ui/widgets/step_player.h"

class QLabel;
class QScrollArea;
class QSlider;

namespace nodescope {

/// Shows any Answer: its headline, notes and tables, and a small player if its drawing has steps. A walk has none,
/// since the timeline plays it.
class AnswerView : public QWidget {
  Q_OBJECT

 public:
  AnswerView();

  void showAnswer(std::shared_ptr<const Answer> answer);
  /// The same, but it stays scrolled as it is.
  void updateAnswer(std::shared_ptr<const Answer> answer);
  /// No answer, and a line on how to get one.
  void showHint(const QString& hint);

  /// Null while a hint is shown.
  const std::shared_ptr<const Answer>& answer() const { return answer_; }
  /// The answer's drawing at the player's step.
  Highlight highlight() const;
  /// Whether the player stands at the last step, as it does at first.
  bool isAtRest() const;
  StepPlayer& steps() { return steps_; }

 signals:
  void highlightChanged();
  void itemChosen(nodescope::Item item);
  void placeChosen(const nodescope::Bounds& place);
  void offerTaken(const nodescope::Offer& offer);
  void followUpChosen(const nodescope::FollowUp& followUp);

 private:
  QWidget* makePlayer();
  QLayout* makeOffers();
  void setPage(QWidget* page);
  void chooseRow(const TableRow& row);
  void showStep();

  std::shared_ptr<const Answer> answer_;
  QScrollArea* scroller_;
  QWidget* player_ = nullptr;
  QAction* play_ = nullptr;
  QSlider* step_ = nullptr;
  QLabel* caption_ = nullptr;
  StepPlayer steps_;
};

}  // namespace nodescope
