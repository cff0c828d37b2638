#pragma once

#include <QLabel>

class QToolButton;

namespace nodescope {

/// A label that wraps and never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
/// The same, in the quiet colour.
QLabel* quietLabel(const QString& text = {});
QLabel* sectionHeading(const QString& text);
void setTextColour(QLabel& label, const QColor& colour);
void setBold(QWidget& widget);

/// A button that shows an action's icon, has its object name, and leaves the keyboard focus where it is.
QToolButton* actionButton(QAction* action);

/// One line of plain text that never widens its layout. What does not fit is in the tooltip.
class ElidedLabel : public QLabel {
 public:
  ElidedLabel();

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace nodescope
