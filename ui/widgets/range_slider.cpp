#include "ui/widgets/range_slider.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>

#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr qreal kHandleRadius = 6;
constexpr qreal kTrackInset = kHandleRadius + 1;
constexpr int kKeyStep = 16;

}  // namespace

RangeSlider::RangeSlider() {
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void RangeSlider::setLimits(int least, int most) {
  least_ = least;
  most_ = std::max(most, least + 1);
  setValues(low_, high_);
}

void RangeSlider::setValues(int low, int high) {
  low_ = std::clamp(low, least_, most_);
  high_ = std::clamp(high, low_, most_);
  update();
}

qreal RangeSlider::pixelOf(int value) const {
  return kTrackInset + (width() - 2 * kTrackInset) * (value - least_) / (most_ - least_);
}

void RangeSlider::moveHandle(Handle handle, int value) {
  handle == Handle::Low ? setValues(std::min(value, high_), high_) : setValues(low_, value);
  emit moved();
}

void RangeSlider::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const qreal middle = height() / 2.0;
  const auto drawTrack = [&](int from, int to, const QColor& colour) {
    painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(pixelOf(from), middle), QPointF(pixelOf(to), middle));
  };
  drawTrack(least_, most_, theme::kLine);
  if (!isEnabled()) return;
  drawTrack(low_, high_, theme::kSelected.lighter(130));
  painter.setPen(QPen(hasFocus() ? theme::kAccent : theme::kBase, 1.5));
  painter.setBrush(theme::kQuietText);
  for (const int value : {low_, high_})
    painter.drawEllipse(QPointF(pixelOf(value), middle), kHandleRadius, kHandleRadius);
}

void RangeSlider::mousePressEvent(QMouseEvent* event) {
  const bool lower = low_ == most_ || (high_ != least_ && event->position().x() < (pixelOf(low_) + pixelOf(high_)) / 2);
  held_ = lower ? Handle::Low : Handle::High;
  mouseMoveEvent(event);
}

void RangeSlider::mouseMoveEvent(QMouseEvent* event) {
  const qreal share = (event->position().x() - kTrackInset) / (width() - 2 * kTrackInset);
  moveHandle(held_, least_ + qRound(std::clamp(share, 0.0, 1.0) * (most_ - least_)));
}

void RangeSlider::keyPressEvent(QKeyEvent* event) {
  const bool raises = event->key() == Qt::Key_Right || event->key() == Qt::Key_Up;
  if (!raises && event->key() != Qt::Key_Left && event->key() != Qt::Key_Down) return QWidget::keyPressEvent(event);
  const bool lower = event->modifiers().testFlag(Qt::ShiftModifier);
  moveHandle(lower ? Handle::Low : Handle::High, (lower ? low_ : high_) + (raises ? kKeyStep : -kKeyStep));
}

}  // namespace nodescope
