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

void LabelSpace::take(const QRectF& box) {
  const QRect cells = cellsUnder(box);
  for (int y = cells.top(); y <= cells.bottom(); ++y) {
    for (int x = cells.left(); x <= cells.right(); ++x) cells_[{x, y}].append(box);
  }
}

bool LabelSpace::isFree(const QRectF& box) const {
  const QRect cells = cellsUnder(box);
  for (int y = cells.top(); y <= cells.bottom(); ++y) {
    for (int x = cells.left(); x <= cells.right(); ++x) {
      const QList<QRectF> taken = cells_.value({x, y});
      if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); })) return false;
    }
  }
  return true;
}

std::optional<QRectF> LabelSpace::takeBeside(QPointF point, QSizeF size) {
  constexpr qreal kGap = look::kLabelGap - 2;
  for (const bool inside : {true, false}) {
    for (const qreal x : {kGap, -kGap - size.width(), 3 * kGap, -3 * kGap - size.width()}) {
      for (const qreal y : {-size.height() - 2, 2.0}) {
        const QRectF box((point + QPointF(x, y)).toPoint(), size);
        if (picture_.contains(box) != inside || !isFree(box)) continue;
        take(box);
        return box;
      }
    }
  }
  return std::nullopt;
}

}  // namespace nodescope
