#pragma once

#include <QPainter>
#include <QWidget>

#include "core/model/overlay/palette.h"
#include "ui/conversions.h"

namespace nodescope {

// What the build's scrubber and a walk's have in common.

inline constexpr double kScrubberHandleRadius = 4;

inline void giveScrubberLook(QWidget& scrubber) {
  scrubber.setFixedHeight(scrubber.fontMetrics().height() + 18);
  scrubber.setCursor(Qt::PointingHandCursor);
}

inline QRectF scrubberTrack(const QWidget& scrubber) {
  return QRectF(scrubber.rect()).adjusted(kScrubberHandleRadius, kScrubberHandleRadius + 1, -kScrubberHandleRadius, -2);
}

inline void fillScrubberPart(QPainter& painter, const QRectF& box, const QColor& colour) {
  constexpr double kCornerRadius = 3;
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawRoundedRect(box, kCornerRadius, kCornerRadius);
}

inline void drawScrubberHandle(QPainter& painter, double x, double height) {
  const QColor handle = toQt(colours::kHighlight);
  painter.setPen(QPen(handle, 2));
  painter.drawLine(QPointF(x, kScrubberHandleRadius), QPointF(x, height));
  painter.setPen(Qt::NoPen);
  painter.setBrush(handle);
  painter.drawEllipse(QPointF(x, kScrubberHandleRadius), kScrubberHandleRadius, kScrubberHandleRadius);
}

}  // namespace nodescope
