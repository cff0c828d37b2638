#pragma once

#include <QWidget>

#include <functional>
#include <map>

#include "core/model/form.h"

class QLineEdit;

namespace nodescope {

/// Whether a click in the view can give its value.
inline bool isPlace(const Parameter& parameter) {
  return parameter.mayNameAnItem() || parameter.kind == ParameterKind::Point || parameter.kind == ParameterKind::Points;
}

/// Whether a click gives an item or nothing.
inline bool takesOnlyItems(const Parameter& parameter) {
  return parameter.kind == ParameterKind::Node || parameter.kind == ParameterKind::Entity;
}

/// Whether a click gives a point, even on an item.
inline bool takesOnlyPoints(const Parameter& parameter) {
  return isPlace(parameter) && !takesOnlyItems(parameter) && parameter.kind != ParameterKind::Place;
}

/// The fields for a question's parameters. One node or place field is armed: the next click in the view fills it, and
/// arms the one after it.
class QuestionForm : public QWidget {
  Q_OBJECT

 public:
  /// Fields start with the value of their id, if there is one that suits them. A file is looked for in `folder`.
  QuestionForm(Form form, const Arguments& values, QString folder = {});

  const Form& definition() const { return form_; }
  /// Without the fields that are empty.
  Arguments arguments() const;
  /// The same, with the playback position for a parameter that wants it.
  Arguments arguments(std::uint32_t position) const;
  /// Whether every place is given.
  bool complete() const;

  /// Null if nothing in this form can be clicked for.
  const Parameter* armed() const;
  /// After the last field, the next click starts afresh; or, while the start is kept, only one on an entity does.
  void fillArmed(const QString& text, bool isEntity = false);
  void setKeepsStart(bool keeps);
  void clearPlaces();
  /// Selects the text of the first field that is typed rather than clicked, if there is one.
  void startTyping();
  /// Shows what an answer really took. A choice or a switch that it overruled is locked at that value, and gets the
  /// user's own back afterwards; an empty text field shows the value in grey. It does not change `arguments`.
  void showUsed(const Arguments& used);

 signals:
  void changed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Field {
    const Parameter* parameter;
    QLineEdit* edit;
  };

  QWidget* makeEditor(const Parameter& parameter, const QString& value);
  void arm(std::size_t field);
  void armFirstEmpty();

  Form form_;
  QString folder_;
  std::vector<std::function<QString()>> readers_;  ///< One for each parameter.
  std::vector<Field> places_;
  std::map<std::size_t, QString> overruled_;  ///< The user's own values, by parameter.
  std::size_t armed_ = 0;
  bool startsAfresh_ = false;
  bool keepsStart_ = false;
};

}  // namespace nodescope
