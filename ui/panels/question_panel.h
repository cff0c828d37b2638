#pragma once

#include "ui/panels/form_panel.h"

class QPushButton;

namespace nodescope {

struct Item;

/// Asks the system one of its questions on a topic, whenever the form is complete, and shows the answer.
class QuestionPanel : public FormPanel {
  Q_OBJECT

 public:
  QuestionPanel(Document& document, Topic topic);

 signals:
  /// It has been asked something from elsewhere.
  void wantsFront();

 private:
  void listQuestions();
  void takeFollowUp(const FollowUp& followUp);
  void showQuestion(const FollowUp& question);
  void setWayBack(std::optional<FollowUp> question);
  void showAnswer(std::shared_ptr<const Answer> answer);
  void askWhy(Item first, Item second);
  void followCursor(const Pick& pick);
  void formChanged() override;
  void cameToFront() override;
  void askForm();
  void ask(Arguments arguments);

  Topic topic_;
  QPushButton* back_;
  std::optional<FollowUp> wayBack_;  ///< The question whose answer led to this one.
  bool framesAnswer_ = false;
  bool revised_ = false;  ///< The next answer only follows an edit, so it neither plays nor moves the camera.
  /// The form is complete, but its answer has not come. The panels share one worker, so only the one in front asks.
  bool unanswered_ = false;
};

}  // namespace nodescope
