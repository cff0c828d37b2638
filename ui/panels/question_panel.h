#pragma once

#include "core/system/question.h"
#include "ui/panels/answer_panels.h"

class QComboBox;

namespace nodescope {

class QuestionForm;
struct Item;
struct Pick;

/// Asks the system one of its questions, whenever the form is complete, and shows the answer.
class QuestionPanel : public AnswerPanel {
  Q_OBJECT

 public:
  explicit QuestionPanel(Document& document);

 private:
  void listQuestions();
  void showForm(const Arguments& values);
  void takePick(const Pick& pick);
  void askWhy(Item first, Item second);
  void ask();
  void showUnfinished();

  std::vector<Question> questions_;
  QComboBox* chooser_;
  QVBoxLayout* formLayout_;
  QuestionForm* form_ = nullptr;
};

}  // namespace nodescope
