#pragma once

#include "ui/panels/form_panel.h"

namespace nodescope {

struct Item;

/// Asks the system one of its questions on a topic, whenever the form is complete, and shows the answer.
class QuestionPanel : public FormPanel {
  Q_OBJECT

 public:
  QuestionPanel(Document& document, Topic topic);

 private:
  void listQuestions();
  void askWhy(Item first, Item second);
  void followCursor(const Pick& pick);
  void formChanged() override;
  void cameToFront() override;
  void askForm();
  void ask(Arguments arguments);

  Topic topic_;
  /// The form is complete, but its answer has not come. The panels share one worker, so only the one in front asks.
  bool unanswered_ = false;
};

}  // namespace nodescope
