#include "ui/panels/question_form.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFocusEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>
#include <QStyle>

#include <algorithm>

#include "ui/conversions.h"

namespace nodescope {
namespace {

/// Sets a switch or a list without a signal.
void showChoice(QWidget& editor, const QString& value) {
  const QSignalBlocker quiet(editor);
  if (auto* box = qobject_cast<QCheckBox*>(&editor)) box->setChecked(value == "yes");
  if (auto* list = qobject_cast<QComboBox*>(&editor)) list->setCurrentText(value);
}

QWidget* withBrowseButton(QLineEdit& edit, const Parameter& parameter, const QString& folder) {
  QString patterns;
  for (const std::string& ending : parameter.choices) patterns += " *" + toQt(ending);
  QAction* browse = edit.addAction(edit.style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition);
  browse->setToolTip(QObject::tr("Choose a file"));
  QObject::connect(
      browse, &QAction::triggered, &edit, [field = &edit, title = toQt(parameter.title), patterns, folder] {
        // The form is made anew when a build ends, which may be while the dialog is open.
        const QPointer<QLineEdit> alive(field);
        const QString path =
            QFileDialog::getOpenFileName(field->window(), title, field->text().isEmpty() ? folder : field->text(),
                                         title + " (" + patterns.trimmed() + ')');
        if (alive && !path.isEmpty()) alive->setText(path);
      });
  return &edit;
}

}  // namespace

QuestionForm::QuestionForm(Form form, const Arguments& values, QString folder)
    : form_(std::move(form)), folder_(std::move(folder)) {
  auto* layout = new QFormLayout(this);
  layout->setContentsMargins({});
  layout->setVerticalSpacing(5);
  for (const Parameter& parameter : form_.parameters) {
    if (parameter.kind == ParameterKind::Moment) {
      readers_.emplace_back([] { return QString(); });
      continue;
    }
    const auto value = values.find(parameter.id);
    QWidget* editor = makeEditor(parameter, toQt(value == values.end() ? parameter.initial : value->second));
    editor->setObjectName(toQt(parameter.id));
    layout->addRow(parameter.kind == ParameterKind::Switch ? QString() : toQt(parameter.title), editor);
  }
  armFirstEmpty();
}

QWidget* QuestionForm::makeEditor(const Parameter& parameter, const QString& value) {
  if (parameter.kind == ParameterKind::Switch) {
    auto* box = new QCheckBox(toQt(parameter.title));
    box->setChecked(value == "yes");
    connect(box, &QCheckBox::toggled, this, &QuestionForm::changed);
    readers_.emplace_back([box] { return QString(box->isChecked() ? "yes" : "no"); });
    return box;
  }
  if (!parameter.choices.empty() && parameter.kind != ParameterKind::File) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& choice : parameter.choices) box->addItem(toQt(choice));
    box->setCurrentText(value);
    connect(box, &QComboBox::currentIndexChanged, this, &QuestionForm::changed);
    readers_.emplace_back([box] { return box->currentText(); });
    return box;
  }
  auto* edit = new QLineEdit(value);
  edit->setClearButtonEnabled(true);

  connect(edit, &QLineEdit::textEdited, this, &QuestionForm::changed);
  readers_.emplace_back([edit] { return edit->text().trimmed(); });
  if (parameter.kind == ParameterKind::File) return withBrowseButton(*edit, parameter, folder_);
  if (!isPlace(parameter)) return edit;
  edit->installEventFilter(this);
  places_.push_back({&parameter, edit});
  return edit;
}

Arguments QuestionForm::arguments() const {
  Arguments arguments;
  for (std::size_t index = 0; index < readers_.size(); ++index) {
    const auto own = overruled_.find(index);
    const QString value = own != overruled_.end() ? own->second : readers_[index]();
    if (!value.isEmpty()) arguments[form_.parameters[index].id] = value.toStdString();
  }
  return arguments;
}

Arguments QuestionForm::arguments(std::uint32_t position) const {
  Arguments all = arguments();
  for (const Parameter& parameter : form_.parameters) {
    if (parameter.kind == ParameterKind::Moment) all[parameter.id] = std::to_string(position);
  }
  return all;
}

bool QuestionForm::complete() const {
  return std::ranges::none_of(
      places_, [](const Field& field) { return field.parameter->awaited && field.edit->text().trimmed().isEmpty(); });
}

void QuestionForm::clearPlaces() {
  for (const Field& field : places_) field.edit->clear();
  armFirstEmpty();
  emit changed();
}

void QuestionForm::startTyping() {
  for (const Parameter& parameter : form_.parameters) {
    auto* edit = findChild<QLineEdit*>(toQt(parameter.id), Qt::FindDirectChildrenOnly);
    if (edit == nullptr || isPlace(parameter)) continue;
    edit->setFocus();
    edit->selectAll();
    return;
  }
}

void QuestionForm::showUsed(const Arguments& used) {
  for (std::size_t index = 0; index < form_.parameters.size(); ++index) {
    const Parameter& parameter = form_.parameters[index];
    auto* editor = findChild<QWidget*>(toQt(parameter.id), Qt::FindDirectChildrenOnly);
    if (editor == nullptr || isPlace(parameter)) continue;
    const auto taken = used.find(parameter.id);
    const bool isTaken = taken != used.end();
    if (auto* edit = qobject_cast<QLineEdit*>(editor)) {
      edit->setPlaceholderText(isTaken ? toQt(taken->second) : QString());
    } else if (isTaken) {
      overruled_.try_emplace(index, readers_[index]());
      showChoice(*editor, toQt(taken->second));
    } else if (const auto own = overruled_.extract(index)) {
      showChoice(*editor, own.mapped());
    }
    editor->setEnabled(!overruled_.contains(index));
    editor->setProperty("overruled", overruled_.contains(index));
    editor->style()->polish(editor);
    editor->setToolTip(overruled_.contains(index) ? tr("The monster decides this.") : QString());
  }
}

const Parameter* QuestionForm::armed() const {
  return places_.empty() ? nullptr : places_[armed_].parameter;
}

void QuestionForm::setKeepsStart(bool keeps) {
  keepsStart_ = keeps;
  if (startsAfresh_ && !places_.empty()) arm(keeps ? places_.size() - 1 : 0);
}

void QuestionForm::fillArmed(const QString& text, bool isEntity) {
  if (places_.empty()) return;
  if (startsAfresh_ && (isEntity || !keepsStart_)) {
    for (const Field& field : places_) field.edit->clear();
    armed_ = 0;
  }
  places_[armed_].edit->setText(text);
  armFirstEmpty();
  emit changed();
}

void QuestionForm::armFirstEmpty() {
  const auto empty = std::ranges::find_if(places_, [](const Field& field) { return field.edit->text().isEmpty(); });
  startsAfresh_ = empty == places_.end();
  const std::size_t again = keepsStart_ && !places_.empty() ? places_.size() - 1 : 0;
  arm(startsAfresh_ ? again : static_cast<std::size_t>(empty - places_.begin()));
}

void QuestionForm::arm(std::size_t field) {
  armed_ = field;
  for (std::size_t index = 0; index < places_.size(); ++index) {
    QLineEdit& edit = *places_[index].edit;
    const Parameter& parameter = *places_[index].parameter;
    const QString typed = takesOnlyItems(parameter)    ? tr("its number")
                          : takesOnlyPoints(parameter) ? tr("x,y,z")
                                                       : tr("a number, or x,y,z");
    edit.setPlaceholderText(index == armed_ ? tr("Click in the view, or type") : typed);
    edit.setToolTip(tr("Click here and then in the view, or type %1.").arg(typed));
    edit.setProperty("armed", index == armed_);
    edit.style()->polish(&edit);
  }
}

bool QuestionForm::eventFilter(QObject* watched, QEvent* event) {
  const bool tabbedInto =
      event->type() == QEvent::FocusIn && (static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason ||
                                           static_cast<QFocusEvent*>(event)->reason() == Qt::BacktabFocusReason);
  if (tabbedInto || event->type() == QEvent::MouseButtonPress) {
    const auto field = std::ranges::find(places_, watched, &Field::edit);
    startsAfresh_ = false;
    arm(static_cast<std::size_t>(field - places_.begin()));
  }
  return false;
}

}  // namespace nodescope
