#pragma once

#include "ui/panels/form_panel.h"

namespace nodescope {

struct Item;

/// Asks the system one of its questions, whenever the form is complete, and shows the answer.
class QuestionPanel : public FormPanel {
  Q_OBJECT

 public:
  explicit QuestionPanel(Document& document);

 private:
  void listQuestions();
  void askWhy(Item first, Item second);
  void followCursor(const Pick& pick);
  void formChanged() override;
  void ask(Arguments arguments);
};

}  // namespace nodescope
