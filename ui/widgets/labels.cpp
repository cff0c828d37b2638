#include "ui/widgets/labels.h"

#include <QAction>
#include <QEvent>
#include <QPainter>
#include <QToolButton>

#include "ui/conversions.h"
#include "ui/widgets/theme.h"

namespace nodescope {

QLabel* plainLabel(const QString& text) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QLabel* quietLabel(const QString& text) {
  QLabel* label = plainLabel(text);
  setTextColour(*label, theme::kQuietText);
  return label;
}

QLabel* sectionHeading(const QString& text) {
  QLabel* label = quietLabel(text);
  setBold(*label);
  label->setContentsMargins(0, 6, 0, 0);
  return label;
}

void setTextColour(QLabel& label, const QColor& colour) {
  // With an application style sheet, a widget's own palette is lost whenever it is polished.
  const QString sheet = "QLabel { color: " + colour.name() + "; }";
  if (label.styleSheet() != sheet) label.setStyleSheet(sheet);
}

void setBold(QWidget& widget) {
  QFont font = widget.font();
  font.setBold(true);
  widget.setFont(font);
}

QToolButton* actionButton(QAction* action) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  button->setObjectName(action->objectName());
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

ElidedLabel::ElidedLabel() {
  setTextFormat(Qt::PlainText);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool ElidedLabel::event(QEvent* event) {
  if (event->type() == QEvent::ToolTip) {
    setToolTip(fontMetrics().horizontalAdvance(text()) > contentsRect().width() ? plainToolTip(text()) : QString());
  }
  return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const QRect room = contentsRect();
  painter.drawText(room, static_cast<int>(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

}  // namespace nodescope
