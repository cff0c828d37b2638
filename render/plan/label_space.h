#pragma once

#include <QHash>
#include <QList>
#include <QRectF>

#include <optional>

namespace nodescope {

/// The parts of a picture that markers and labels have taken, so that no label covers another.
class LabelSpace {
 public:
  /// Labels keep inside the picture where they can.
  explicit LabelSpace(const QRectF& picture = {}) : picture_(picture) {}

  void take(const QRectF& box);
  /// Takes the first free place beside the point, if there is one.
  std::optional<QRectF> takeBeside(QPointF point, QSizeF size);

 private:
  bool isFree(const QRectF& box) const;

  QRectF picture_;
  QHash<QPoint, QList<QRectF>> cells_;
};

}  // namespace nodescope
