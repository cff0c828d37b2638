#include "render/export/captions.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QPainter>

#include <cmath>

#include "core/base/io/text.h"
#include "render/plan/ink_painter.h"
#include "render/plan/look.h"

namespace nodescope {
namespace {

constexpr qreal kMargin = 18;
constexpr qreal kSampleWidth = 22;
constexpr qreal kAxesRoom = 50;
constexpr float kLongestScaleBar = 140;

QFont fontOf(int pixels, QFont::Weight weight = QFont::Normal) {
  QFont font;
  font.setPixelSize(pixels);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  return font;
}

qreal widthOf(const QString& text) {
  return QFontMetricsF(fontOf(13)).horizontalAdvance(text);
}

class Captions {
 public:
  Captions(QPainter& painter, const Picture& picture, const Projection& view)
      : painter_(painter), picture_(picture), view_(view), theme_(picture.content.theme) {}

  void paintTitle() {
    band(0, kTitleBand);
    const auto line = [&](const std::string& words, qreal baseline, const QFont& font, Colour colour) {
      const QString text = QString::fromStdString(displayText(words));
      write({kMargin, baseline}, QFontMetricsF(font).elidedText(text, Qt::ElideRight, view_.size.x - 2 * kMargin), font,
            colour);
    };
    line(picture_.title, 29, fontOf(20, QFont::DemiBold), look::textColour(theme_));
    line(picture_.caption, 50, fontOf(13), quietColour());
  }

  void paintFoot() {
    const bool scaled = picture_.showsScaleBar && !view_.perspective;
    // A power of two, as on an editor's grid.
    const float units = std::exp2(std::floor(std::log2(kLongestScaleBar / view_.scale)));
    const QString length = QLocale::c().toString(units, 'g', 8) + " units";
    const qreal scaleWidth = scaled ? units * view_.scale + 8 + widthOf(length) + kMargin : 0;
    const std::vector<Key> keys = layOutLegend(view_.size.x - kMargin - scaleWidth);
    const qreal extra = keys.empty() ? 0 : keys.back().at.y();
    // A plan from above always has x to the right and y up.
    if (picture_.showsScaleBar && picture_.viewpoint.kind != ViewKind::Above) {
      const Vec2 corner(kAxesRoom, view_.size.y - kLegendBand - extra - kAxesRoom);
      paintForeground(painter_, {}, {.axesAt = corner, .theme = theme_}, view_);
    }
    if (keys.empty() && !scaled) return;

    const qreal lastRow = view_.size.y - kLegendBand / 2;
    band(view_.size.y - kLegendBand - extra, kLegendBand + extra);
    for (const Key& key : keys) paintKey(key, key.at + QPointF(0, lastRow - extra));
    if (!scaled) return;
    const qreal right = view_.size.x - kMargin;
    const qreal left = right - units * view_.scale;
    write({left - 8 - widthOf(length), lastRow + 4.5}, length, fontOf(13), quietColour());
    painter_.setPen(QPen(look::toQt(quietColour()), 1.5));
    painter_.drawPolyline(
        QPolygonF({{left, lastRow - 4}, {left, lastRow + 3}, {right, lastRow + 3}, {right, lastRow - 4}}));
  }

 private:
  struct Key {
    LegendEntry entry;
    QString text;
    QPointF at;
  };

  std::vector<Key> layOutLegend(qreal right) const {
    std::vector<Key> keys;
    if (!picture_.showsLegend) return keys;
    QPointF at(kMargin, 0);
    for (const LegendEntry& entry : picture_.legend()) {
      const QString text =
          QString::fromStdString(entry.title + (entry.count > 0 ? "  " + std::to_string(entry.count) : ""));
      const qreal width = kSampleWidth + 6 + widthOf(text);
      if (!keys.empty() && at.x() + width > right) at = {kMargin, at.y() + kLegendRow};
      keys.push_back({entry, text, at});
      at.rx() += width + kMargin;
    }
    return keys;
  }

  /// The sample goes through the overlay's painter, so that it looks like what it stands for.
  void paintKey(const Key& key, QPointF at) {
    const LegendEntry& entry = key.entry;
    const Mark mark{entry.colour};
    const Vec3 start(at.x(), -at.y(), 0);
    Overlay sample;
    if (entry.shape) {
      sample.markers.push_back({start + Vec3(kSampleWidth - 7, 0, 0), *entry.shape, 12, mark});
    } else {
      sample.lines.push_back({start, start + Vec3(kSampleWidth, 0, 0), 3 * entry.weight, false, mark, entry.style});
    }
    Projection pixels = PlanCamera{Vec2(0), 1}.projection(view_.size);
    pixels.centre = Vec2(0);
    paintInk(painter_, inkOf(sample, {.theme = theme_}, pixels), pixels);
    write(at + QPointF(kSampleWidth + 6, 4.5), key.text, fontOf(13), look::textColour(theme_));
  }

  Colour quietColour() const { return look::blend(look::background(theme_), look::textColour(theme_), 0.72F); }

  void band(qreal top, qreal height) {
    QColor colour = look::toQt(look::background(theme_));
    colour.setAlpha(232);
    painter_.fillRect(QRectF(0, top, view_.size.x, height), colour);
  }

  void write(QPointF baseline, const QString& text, const QFont& font, Colour colour) {
    painter_.setFont(font);
    painter_.setPen(look::toQt(colour));
    painter_.drawText(baseline, text);
  }

  QPainter& painter_;
  const Picture& picture_;
  const Projection& view_;
  Theme theme_;
};

}  // namespace

void paintCaptions(QPainter& painter, const Picture& picture, const Projection& view) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  Captions captions(painter, picture, view);
  if (picture.showsTitle) captions.paintTitle();
  captions.paintFoot();
  painter.restore();
}

}  // namespace nodescope
