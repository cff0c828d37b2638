#pragma once

#include <QWidget>

namespace nodescope {

class AnswerDrawings;

/// A monster's walk from start to end, with a mark for each decision. A click or a drag moves along it.
class WalkScrubber : public QWidget {
  Q_OBJECT

 public:
  explicit WalkScrubber(AnswerDrawings& drawings);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  QRectF track() const;
  double xOf(double step) const;

  AnswerDrawings& drawings_;
};

}  // namespace nodescope
