#include "render/plan/marker_shapes.h"

#include <QPainter>
#include <QPainterPath>
#include <QThreadStorage>
#include <array>

namespace nodescope {
namespace {

/// The numbers below are for this radius, with y down.
constexpr qreal kShapeRadius = 10;
/// QPainterPath flattens the curves of what it cuts and joins, so the paths are made larger.
constexpr qreal kEnlarged = 4;

QPainterPath oval(qreal x, qreal y, qreal across, qreal down) {
  QPainterPath path;
  path.addEllipse(QPointF(x, y) * kEnlarged, across * kEnlarged, down * kEnlarged);
  return path;
}

QPainterPath circle(qreal x, qreal y, qreal radius) {
  return oval(x, y, radius, radius);
}

QPainterPath polygon(std::initializer_list<QPointF> corners) {
  QPainterPath path;
  path.addPolygon(QTransform::fromScale(kEnlarged, kEnlarged).map(QPolygonF(corners)));
  path.closeSubpath();
  return path;
}

QPainterPath bar(qreal left, qreal top, qreal right, qreal bottom) {
  return polygon({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
}

QPainterPath turned(const QPainterPath& path, qreal degrees) {
  return QTransform().rotate(degrees).map(path);
}

QPainterPath mirrored(const QPainterPath& right) {
  return right | QTransform::fromScale(-1, 1).map(right);
}

QPainterPath monsterPath(MarkerShape shape) {
  switch (shape) {
    case MarkerShape::Person:
      return circle(0, -5.6, 4.2) | (oval(0, 9, 8, 9.4) & bar(-9, -2, 9, 9.5));
    case MarkerShape::Soldier:
      return polygon({{-8, -8}, {0, -10}, {8, -8}, {8, 3}, {0, 10}, {-8, 3}}) -
             polygon({{-5.5, 0}, {0, -5}, {5.5, 0}, {5.5, 3.5}, {0, -1}, {-5.5, 3.5}});
    case MarkerShape::Alien:
      return (oval(0, -3, 8.5, 7) | polygon({{-7.6, 0}, {7.6, 0}, {1.5, 10}, {-1.5, 10}})) -
             mirrored(polygon({{1.3, 2}, {2.5, -2}, {6.6, -4}, {5.6, 0.5}}));
    case MarkerShape::Beast:
      return oval(0, 4.6, 6, 5) | oval(0, -6.2, 2.8, 3.8) | mirrored(oval(7, -2.6, 2.8, 3.6));
    case MarkerShape::Giant:
      return mirrored(polygon({{-1, -4}, {5, -4}, {8.5, -11}, {10, -1}, {6, 10}, {-1, 10}})) -
             mirrored(bar(2, 0, 6, 3));
    case MarkerShape::Flyer:
      return mirrored(polygon({{-0.1, -3}, {5, -7}, {11.5, -3}, {5.5, 0}, {-0.1, 8}}));
    case MarkerShape::Swimmer:
      return (oval(-2.5, 0, 8, 5.4) | polygon({{3, 0}, {10.5, -6}, {10.5, 6}})) - circle(-6, -1, 1.4);
    default:
      return oval(0, 0, 4, 6.5) | bar(-8, -0.9, 8, 0.9) | mirrored(turned(bar(-9, -0.9, 9, 0.9), 42));
  }
}

QPainterPath entityPath(MarkerShape shape) {
  switch (shape) {
    case MarkerShape::Start:
      return bar(-7, -10, -4, 10) | polygon({{-5, -10}, {10, -4}, {-5, 2.5}});
    case MarkerShape::Door:
      return bar(-6.5, -10, 6.5, 10) - circle(2.6, 1, 2);
    case MarkerShape::Button:
      return (bar(-9, -9, 9, 9) - circle(0, 0, 6.6)) | circle(0, 0, 3.8);
    case MarkerShape::Breakable:
      return bar(-8.5, -8.5, 8.5, 8.5) -
             polygon({{0, -9}, {4, -9}, {0.5, -2}, {5, 1}, {-1, 9}, {-4, 9}, {0.5, 2}, {-4, -1}});
    default:
      return circle(0, 0, 9) - bar(-6.2, -2, 6.2, 2);
  }
}

QPainterPath pathOf(MarkerShape shape) {
  switch (shape) {
    case MarkerShape::Disc:
      // The pip marks the exact place.
      return circle(0, 0, 10) - circle(0, 0, 2.2);
    case MarkerShape::Triangle:
      return polygon({{0, -12}, {10.4, 6}, {-10.4, 6}});
    case MarkerShape::Diamond:
      return polygon({{0, -12}, {12, 0}, {0, 12}, {-12, 0}});
    case MarkerShape::Square:
      return bar(-9, -9, 9, 9);
    case MarkerShape::Ring:
      return circle(0, 0, 10) - circle(0, 0, 7.7);
    case MarkerShape::Cross:
      return mirrored(turned(bar(-12, -1.9, 12, 1.9), 45));
    case MarkerShape::Frame:
      return bar(-9, -9, 9, 9) - bar(-6.6, -6.6, 6.6, 6.6);
    case MarkerShape::Arrow:
      return bar(-12, -1.8, 3, 1.8) | polygon({{1, -7}, {12, 0}, {1, 7}});
    case MarkerShape::Text:
      return bar(-8, -9, 8, -5.6) | bar(-1.8, -9, 1.8, 9);
    default:
      return shape < MarkerShape::Start ? monsterPath(shape) : entityPath(shape);
  }
}

struct MarkerPaths {
  QPainterPath shape;
  QPainterPath outline;
};

/// A QPainterPath caches as it is drawn, so threads cannot share one.
const MarkerPaths& pathsOf(MarkerShape shape) {
  // Not thread_local, whose memory MinGW frees before it runs the destructor.
  static QThreadStorage<std::array<MarkerPaths, kMarkerShapeCount>> known;
  MarkerPaths& paths = known.localData()[static_cast<std::size_t>(shape)];
  if (paths.shape.isEmpty()) {
    paths.shape = pathOf(shape);
    QPainterPathStroker stroker;
    stroker.setWidth(kEnlarged * (shape <= MarkerShape::Square ? 5.2 : shape == MarkerShape::Ring ? 2.4 : 4));
    stroker.setJoinStyle(Qt::RoundJoin);
    paths.outline = stroker.createStroke(paths.shape).simplified() | paths.shape;
  }
  return paths;
}

}  // namespace

void paintMarker(QPainter& painter, MarkerShape shape, QPointF at, qreal radius, const QColor& colour,
                 const QColor& outline) {
  const MarkerPaths& paths = pathsOf(shape);
  const qreal scale = radius / (kEnlarged * kShapeRadius);
  const QTransform placing = QTransform::fromTranslate(at.x(), at.y()).scale(scale, scale);
  if (outline.alpha() > 0) painter.fillPath(placing.map(paths.outline), outline);
  painter.fillPath(placing.map(paths.shape), colour);
}

}  // namespace nodescope
