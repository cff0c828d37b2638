#pragma once

#include <QWidget>

namespace nodescope {

/// A slider with two handles. The arrow keys move the upper one, or with Shift the lower.
class RangeSlider : public QWidget {
  Q_OBJECT

 public:
  RangeSlider();

  int least() const { return least_; }
  int most() const { return most_; }
  int low() const { return low_; }
  int high() const { return high_; }
  /// These send no signal.
  void setLimits(int least, int most);
  void setValues(int low, int high);
  QSize sizeHint() const override { return {120, 20}; }

 signals:
  void moved();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  enum class Handle : std::uint8_t { Low, High };

  qreal pixelOf(int value) const;
  void moveHandle(Handle handle, int value);

  int least_ = 0;
  int most_ = 1;
  int low_ = 0;
  int high_ = 1;
  Handle held_ = Handle::High;
};

}  // namespace nodescope
