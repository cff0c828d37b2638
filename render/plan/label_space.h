#pragma once

#include <QHash>
#include <QList>
#include <QRectF>
#include <optional>

namespace nodescope {

/// The parts of a picture that markers and labels have taken, so that no label covers another.
class LabelSpace {
 public:
  enum class Markers : std::uint8_t { Avoid, MayCover };

  /// Labels keep inside the picture, if one is given.
  explicit LabelSpace(const QRectF& picture = {}) : picture_(picture) {}

  void addMarker(const QRectF& box) { add(markers_, box); }
  /// Takes the place to the right of the point, free or not.
  QRectF takeAt(QPointF point, QSizeF size);
  /// Takes the first free place beside the point, if there is one.
  std::optional<QRectF> takeBeside(QPointF point, QSizeF size, Markers markers = Markers::Avoid);

 private:
  using Cells = QHash<QPoint, QList<QRectF>>;

  static void add(Cells& cells, const QRectF& box);
  static bool isFree(const Cells& cells, const QRectF& box);

  QRectF picture_;
  Cells markers_;
  Cells labels_;
};

}  // namespace nodescope
