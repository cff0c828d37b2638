#include "render/plan/ink_painter.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <map>

#include "render/plan/look.h"
#include "render/plan/marker_shapes.h"

namespace nodescope {
namespace {

constexpr float kPaintedMargin = 20;
/// Widths are rounded to so many steps for each doubling, so that many lines share a pen.
constexpr float kWidthSteps = 8;

QPointF toPoint(Vec2 pixel) {
  return {pixel.x, pixel.y};
}

class InkPainter {
 public:
  InkPainter(QPainter& painter, const Projection& view, Emphasis emphasis)
      : painter_(painter), view_(view), standsBack_(emphasis == Emphasis::StandsBack) {}

  void paint(const Fill& fill) {
    QPolygonF points;
    for (std::size_t index = 0; index < fill.corners.size(); ++index) {
      const Segment edge{fill.corners[index], fill.corners[(index + 1) % fill.corners.size()]};
      if (const auto seen = view_.toScreen(edge)) points << toPoint(seen->start) << toPoint(seen->end);
    }
    if (points.boundingRect().intersects({0, 0, view_.size.x, view_.size.y})) paint(points, markColour(fill.colour));
  }

  /// Of one colour and one kind of dashes.
  void paintAlike(std::span<const Stroke> strokes) {
    QColor colour = look::toQt(standsBack_ ? look::kContextGrey : strokes[0].colour);
    colour.setAlpha(qRound(static_cast<float>(strokes[0].colour.alpha) * (standsBack_ ? look::kContextLines : 1)));
    std::map<float, QList<QLineF>> byWidth;
    for (const Stroke& stroke : strokes) {
      const std::optional<ScreenSegment> seen = view_.toScreen(Segment{stroke.start, stroke.end});
      const auto inside = seen ? seen->within(Vec2(-kPaintedMargin), view_.size + kPaintedMargin) : std::nullopt;
      if (!inside || inside->start == inside->end) continue;
      const QLineF line(toPoint(inside->start), toPoint(inside->end));
      byWidth[std::exp2(std::round(std::log2(stroke.pixels) * kWidthSteps) / kWidthSteps)].append(line);
      if (stroke.arrow > 0) paintArrow(line, stroke, colour);
    }
    const Vec2 dashes = strokes[0].dashes;
    for (const auto& [width, lines] : byWidth) {
      // Square ends close the joints of a path, but would show as dots in a translucent line.
      QPen pen(colour, width, Qt::SolidLine, colour.alpha() == 255 && dashes.x == 0 ? Qt::SquareCap : Qt::FlatCap);
      if (dashes.x > 0) pen.setDashPattern({dashes.x / std::max(width, 1.0F), dashes.y / std::max(width, 1.0F)});
      painter_.setPen(pen);
      painter_.drawLines(lines);
    }
  }

  void paint(const Dot& dot) {
    const std::optional<Vec2> at = view_.toScreen(dot.position);
    if (!at || *at != glm::clamp(*at, Vec2(-kPaintedMargin), view_.size + kPaintedMargin)) return;
    paintMarker(painter_, dot.shape, toPoint(*at), dot.pixels / 2, markColour(dot.colour),
                markColour(faded(look::kOutline, dot.colour.alpha)));
  }

 private:
  QColor markColour(Colour colour) const {
    QColor shown = look::toQt(colour);
    if (standsBack_) shown.setAlphaF(shown.alphaF() * look::kContextMarks);
    return shown;
  }

  void paint(const QPolygonF& points, const QColor& colour) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawConvexPolygon(points);
  }

  void paintArrow(const QLineF& line, const Stroke& stroke, QColor colour) {
    if (line.length() < stroke.arrow * (1 + 2 * kArrowSetback)) return;
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF aside = QPointF(-along.y(), along.x()) * (stroke.arrow * kArrowSpread + stroke.pixels / 2);
    const QPointF tip = line.p2() - along * stroke.arrow * kArrowSetback;
    const QPointF base = tip - along * stroke.arrow;
    colour.setAlphaF(colour.alphaF() * std::min(stroke.pixels, 1.0F));
    paint({tip, base + aside, base - aside}, colour);
  }

  QPainter& painter_;
  const Projection& view_;
  bool standsBack_;
};

}  // namespace

void paintInk(QPainter& painter, const Ink& ink, const Projection& view, Emphasis emphasis) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  InkPainter parts(painter, view, emphasis);
  for (const Fill& fill : ink.fills) parts.paint(fill);
  for (auto first = ink.strokes.begin(); first != ink.strokes.end();) {
    const auto last = std::find_if(first, ink.strokes.end(), [&](const Stroke& each) {
      return each.colour != first->colour || each.dashes != first->dashes;
    });
    parts.paintAlike({first, last});
    first = last;
  }
  for (const Dot& dot : ink.dots) parts.paint(dot);
  painter.restore();
}

void paintLabels(QPainter& painter, std::span<const PlacedLabel> labels, Theme theme) {
  if (labels.empty()) return;
  painter.save();
  painter.setFont(look::labelFont());
  for (const PlacedLabel& label : labels) {
    painter.setPen(look::toQt(look::haloColour(theme)));
    for (const int y : {-1, 0, 1}) {
      for (const int x : {-1, 0, 1}) painter.drawText(label.baseline + QPointF(x, y), label.text);
    }
    painter.setPen(look::toQt(label.colour));
    painter.drawText(label.baseline, label.text);
  }
  painter.restore();
}

void paintForeground(QPainter& painter, const Ink& scene, const Content& content, const Projection& view) {
  const Ink foreground = foregroundInk(content, view);
  paintInk(painter, foreground, view);
  paintLabels(painter, layOutLabels(scene, foreground, content, view), content.theme);
}

}  // namespace nodescope
