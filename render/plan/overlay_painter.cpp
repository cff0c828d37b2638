#include "render/plan/overlay_painter.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/plan/label_space.h"
#include "render/plan/look.h"

namespace nodescope {
namespace {

/// Wide, smooth lines cost QPainter twenty times what hairlines do, and this many are a solid mass either way.
constexpr qsizetype kMostSmoothLines = 5000;

constexpr int kPaleGrey = 150;

QPointF toPoint(Vec2 pixel) {
  return {pixel.x, pixel.y};
}

class OverlayPainter {
 public:
  OverlayPainter(QPainter& painter, const OverlayStyle& style, const Projection& view)
      : painter_(painter), style_(style), view_(view), picture_(-20, -20, view.size.x + 40, view.size.y + 40) {}

  void paint(const Polygon& polygon) {
    if (!style_.filter.shows(polygon.mark)) return;
    QPolygonF points;
    for (std::size_t index = 0; index < polygon.corners.size(); ++index) {
      const Segment edge{polygon.corners[index], polygon.corners[(index + 1) % polygon.corners.size()]};
      if (const auto seen = project(edge)) points << seen->p1() << seen->p2();
    }
    fill(points, colourOf(polygon.mark.colour));
  }

  void paint(const std::vector<StagedLine>& lines) {
    std::array<QList<QLineF>, 1U << kStageCount> byStages;
    std::array<QList<QLineF>, 1U << kStageCount> arrows;
    for (const StagedLine& line : lines) {
      const StageSet stages = style_.filter.stagesOf(line);
      const auto seen = stages != 0 ? project({line.start, line.end}) : std::nullopt;
      if (!seen || !inPicture(*seen)) continue;
      byStages[stages].append(*seen);
      if (line.arrow && stages > 1) arrows[stages].append(*seen);
    }
    for (std::size_t stages = 1; stages < byStages.size(); ++stages) {
      const QColor colour = colourOf(stageColour(static_cast<StageSet>(stages), style_.palette));
      const bool smooth = !style_.draft || byStages[stages].size() <= kMostSmoothLines;
      const float width = style_.lineWidth * (stages == 1 ? look::kFirstStageWidth : look::kLaterStageWidth);
      painter_.setRenderHint(QPainter::Antialiasing, smooth);
      stroke(byStages[stages], arrows[stages], smooth ? width : 0, colour);
    }
    painter_.setRenderHint(QPainter::Antialiasing);
  }

  /// Lines that follow each other and look alike are stroked together, so that no rim cuts through its neighbour.
  void paint(std::span<const Line> lines) {
    QList<QLineF> alike;
    QList<QLineF> arrows;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      const auto seen = style_.filter.shows(line->mark) ? project({line->start, line->end}) : std::nullopt;
      if (seen && inPicture(*seen)) {
        alike.append(*seen);
        if (line->arrow) arrows.append(*seen);
      }
      const auto next = line + 1;
      if (next != lines.end() && next->mark.colour == line->mark.colour && next->pixels == line->pixels) continue;
      stroke(std::exchange(alike, {}), std::exchange(arrows, {}), line->pixels * style_.lineWidth,
             colourOf(line->mark.colour));
    }
  }

  void paint(const Marker& marker) {
    const auto at = place(marker.position, marker.mark);
    if (!at) return;
    const QColor colour = colourOf(marker.mark.colour);
    const qreal reach = marker.pixels / 3;
    space_.take({*at - QPointF(reach, reach), *at + QPointF(reach, reach)});
    QColor outline = colourOf(look::kOutline);
    outline.setAlpha(colour.alpha());
    paintShape(marker.shape, *at, marker.pixels / 2 * fineness(), look::kOutlineWidth, outline);
    paintShape(marker.shape, *at, marker.pixels / 2 * fineness(), 0, colour);
  }

  void paint(const std::vector<Label>& labels) {
    if (labels.empty()) return;
    painter_.setFont(look::labelFont());
    const QFontMetricsF metrics(painter_.font());
    for (const Label& label : labels) {
      const auto at = place(label.position, label.mark);
      if (!at) continue;
      const QString text = QString::fromStdString(label.text);
      const QSizeF size(metrics.horizontalAdvance(text) + 2, metrics.capHeight() + 4);
      const auto box = space_.takeBeside(*at, size);
      if (!box) continue;
      const QPointF baseline = box->bottomLeft() + QPointF(1, -2);
      const bool light = style_.theme == Theme::Light;
      painter_.setPen(look::toQt(light ? look::background(Theme::Light) : look::kOutline));
      for (const int y : {-1, 0, 1}) {
        for (const int x : {-1, 0, 1}) painter_.drawText(baseline + QPointF(x, y), text);
      }
      painter_.setPen(colourOf(light ? look::blend(look::kOutline, label.mark.colour, 0.3F) : label.mark.colour));
      painter_.drawText(baseline, text);
    }
  }

 private:
  /// Beside thin lines, markers and arrow heads are smaller too.
  float fineness() const { return std::clamp(std::sqrt(style_.lineWidth), 0.6F, 1.0F); }

  void stroke(const QList<QLineF>& lines, const QList<QLineF>& arrows, float width, const QColor& colour) {
    if (lines.empty()) return;
    const auto pass = [&](float passWidth, const QColor& passColour) {
      // Square ends close the joint between the halves of a link, but would show as dots in a translucent line.
      painter_.setPen(QPen(passColour, passWidth, Qt::SolidLine, colour.alpha() == 255 ? Qt::SquareCap : Qt::FlatCap));
      painter_.drawLines(lines);
      for (const QLineF& line : arrows) paintArrow(line, passWidth, passColour);
    };
    // On light paper a pale line gets a dark rim, and keeps its colour.
    if (style_.theme == Theme::Light && qGray(colour.rgb()) > kPaleGrey && colour.alpha() == 255) {
      pass(width + look::kOutlineWidth * 1.4F, colourOf(look::textColour(Theme::Light)));
    }
    pass(width, colour);
  }

  QColor colourOf(Colour colour) const {
    return look::toQt(style_.dimmed ? look::blend(look::background(style_.theme), colour, look::kDimmed) : colour);
  }

  std::optional<QLineF> project(const Segment& segment) const {
    const auto kept = partBetween(segment, style_.lowHeight, style_.cutHeight);
    const auto seen = kept ? view_.toScreen(*kept) : std::nullopt;
    if (!seen) return std::nullopt;
    return QLineF(toPoint(seen->start), toPoint(seen->end));
  }

  bool inPicture(const QLineF& line) const {
    return QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(picture_);
  }

  std::optional<QPointF> place(Vec3 position, const Mark& mark) const {
    if (!style_.filter.shows(mark) || position.z > style_.cutHeight || position.z < style_.lowHeight)
      return std::nullopt;
    const auto at = view_.toScreen(position);
    if (!at || !picture_.contains(toPoint(*at))) return std::nullopt;
    return toPoint(*at);
  }

  void fill(const QPolygonF& points, const QColor& colour) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawConvexPolygon(points);
  }

  void paintArrow(const QLineF& line, float width, const QColor& colour) {
    if (line.length() < look::kArrowLength + 2 * look::kArrowSetback) return;
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF aside =
        QPointF(-along.y(), along.x()) * (look::kArrowHalfWidth * fineness() * fineness() + width / 2);
    const QPointF tip = line.p2() - along * look::kArrowSetback;
    const QPointF base = tip - along * look::kArrowLength * fineness();
    fill({tip, base + aside, base - aside}, colour);
  }

  /// `rim` widens the shape on all sides.
  void paintShape(MarkerShape shape, QPointF at, qreal radius, qreal rim, const QColor& colour) {
    const auto around = [&](qreal size, std::initializer_list<QPointF> corners) {
      QPolygonF points;
      for (const QPointF& corner : corners) points << at + corner * size;
      return points;
    };
    const QPen pen(colour, 2 + 2 * rim, Qt::SolidLine, Qt::RoundCap);
    switch (shape) {
      case MarkerShape::Disc:
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        return painter_.drawEllipse(at, radius + rim, radius + rim);
      case MarkerShape::Triangle:
        return fill(around(radius * 0.65 + rim, {{0, -2}, {1.732, 1}, {-1.732, 1}}), colour);
      case MarkerShape::Diamond:
        return fill(around(radius * 0.85 + rim, {{0, -1.414}, {1.414, 0}, {0, 1.414}, {-1.414, 0}}), colour);
      case MarkerShape::Square:
        return fill(around(radius * 0.9 + rim, {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}), colour);
      case MarkerShape::Ring:
        painter_.setPen(pen);
        painter_.setBrush(Qt::NoBrush);
        return painter_.drawEllipse(at, radius - 1, radius - 1);
      case MarkerShape::Cross:
        painter_.setPen(pen);
        return painter_.drawLines(around(radius - 1, {{-1, -1}, {1, 1}, {-1, 1}, {1, -1}}));
    }
  }

  QPainter& painter_;
  const OverlayStyle& style_;
  const Projection& view_;
  QRectF picture_;
  LabelSpace space_;
};

}  // namespace

void paintOverlay(QPainter& painter, const Overlay& overlay, const OverlayStyle& style, const Projection& view) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  OverlayPainter parts(painter, style, view);
  for (const Polygon& polygon : overlay.polygons) parts.paint(polygon);
  parts.paint(overlay.stagedLines);
  parts.paint(overlay.lines);
  for (const Box& box : overlay.boxes) parts.paint(edgesOf(box));
  for (const Marker& marker : overlay.markers) parts.paint(marker);
  parts.paint(overlay.labels);
  painter.restore();
}

std::array<Line, 12> edgesOf(const Box& box) {
  std::array<Line, 12> edges;
  std::size_t count = 0;
  for (int corner = 0; corner < 8; ++corner) {
    for (const int axis : {1, 2, 4}) {
      if ((corner & axis) != 0) continue;
      edges[count++] = {cornerOf(box.bounds, corner), cornerOf(box.bounds, corner | axis), box.pixels, false, box.mark};
    }
  }
  return edges;
}

}  // namespace nodescope
