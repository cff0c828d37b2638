#pragma once

#include "core/base/math/vec.h"
#include "core/model/form.h"
#include "ui/panels/answer_panels.h"

class QComboBox;
class QScrollArea;

namespace nodescope {

class QuestionForm;
struct Pick;

/// A choice of forms, whose places are filled by clicks in the view, above an answer.
class FormPanel : public AnswerPanel {
  Q_OBJECT

 public:
  bool hasSomethingToOffer() const override { return !forms_.empty(); }

 protected:
  FormPanel(Document& document, const char* chooserName);

  /// Keeps the chosen form and its values, where the system has only been revised.
  void setForms(std::vector<Form> forms, const QString& hintIfNone);
  const std::vector<Form>& forms() const { return forms_; }
  void showForm(std::size_t index, const Arguments& values);
  /// Null if there are no forms.
  QuestionForm* form() const { return form_; }
  void addUnderForm(QWidget* widget);
  /// Pins the points that have been given, and asks for the next. The prompt for the last one ends with `afterLast`.
  void showUnfinished(const QString& afterLast = {});

  /// The form is new, or one of its values is.
  virtual void formChanged() = 0;
  /// A click has filled a place.
  virtual void formClicked() {}

 private:
  void takePick(const Pick& pick);

  std::vector<Form> forms_;
  QComboBox* chooser_;
  QScrollArea* scroller_;
  QVBoxLayout* formLayout_;
  QuestionForm* form_ = nullptr;
};

/// Whole units, rounded upwards in height so that a point on a floor is not in it.
QString pointText(Vec3 point);

}  // namespace nodescope
