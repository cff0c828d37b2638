#include "render/plan/label_space.h"

#include <QtMath>

#include <algorithm>

#include "render/plan/look.h"

namespace nodescope {
namespace {

QRect cellsUnder(const QRectF& box) {
  constexpr qreal kCellSide = 64;
  const auto cellOf = [](QPointF point) {
    return QPoint(qFloor(point.x() / kCellSide), qFloor(point.y() / kCellSide));
  };
  return {cellOf(box.topLeft()), cellOf(box.bottomRight())};
}

}  // namespace

void LabelSpace::add(Cells& cells, const QRectF& box) {
  const QRect under = cellsUnder(box);
  for (int y = under.top(); y <= under.bottom(); ++y) {
    for (int x = under.left(); x <= under.right(); ++x) cells[{x, y}].append(box);
  }
}

bool LabelSpace::isFree(const Cells& cells, const QRectF& box) {
  const QRect under = cellsUnder(box);
  for (int y = under.top(); y <= under.bottom(); ++y) {
    for (int x = under.left(); x <= under.right(); ++x) {
      const QList<QRectF> taken = cells.value({x, y});
      if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); })) return false;
    }
  }
  return true;
}

QRectF LabelSpace::takeAt(QPointF point, QSizeF size) {
  const QRectF box((point - QPointF(0, size.height() / 2)).toPoint(), size);
  add(labels_, box);
  return box;
}

std::optional<QRectF> LabelSpace::takeBeside(QPointF point, QSizeF size, Markers markers) {
  constexpr qreal kGap = look::kLabelGap - 2;
  // Or two numbers side by side would read as one.
  constexpr qreal kWordGap = 7;
  for (const qreal x : {kGap, -kGap - size.width(), 3 * kGap, -3 * kGap - size.width()}) {
    for (const qreal y : {-size.height() - 2, 2.0, -size.height() / 2}) {
      QRectF box((point + QPointF(x, y)).toPoint(), size);
      if (picture_.width() > box.width())
        box.moveLeft(qFloor(std::clamp(box.left(), picture_.left(), picture_.right() - box.width())));
      const bool inside = picture_.isEmpty() || (box.top() >= picture_.top() && box.bottom() <= picture_.bottom());
      if (!inside || !isFree(labels_, box) || (markers == Markers::Avoid && !isFree(markers_, box))) continue;
      add(labels_, box.adjusted(-kWordGap, 0, kWordGap, 0));
      return box;
    }
  }
  return std::nullopt;
}

}  // namespace nodescope
