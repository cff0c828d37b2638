#include "render/mesh/glyph_atlas.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPainterPath>

#include "render/plan/look.h"

namespace nodescope {
namespace {

constexpr int kWidth = 1024;
constexpr int kGreatestHeight = 4096;

}  // namespace

GlyphAtlas::GlyphAtlas(qreal pixelRatio)
    : pixelRatio_(pixelRatio), font_(look::labelFont()), image_(kWidth, 1, QImage::Format_RGB32) {
  font_.setPixelSize(qRound(font_.pixelSize() * pixelRatio));
  font_.setStyleStrategy(QFont::NoSubpixelAntialias);
  image_.fill(Qt::black);
}

GlyphAtlas::Glyph GlyphAtlas::glyph(char32_t character) {
  if (const auto known = glyphs_.constFind(character); known != glyphs_.constEnd()) return *known;
  const QString text = QString::fromUcs4(&character, 1);
  const QFontMetrics metrics(font_);
  const int margin = qRound(look::kHaloWidth * pixelRatio_);
  const int advance = metrics.horizontalAdvance(text);
  const QSize size(advance + 2 * margin, metrics.height() + 2 * margin);
  if (next_.x() + size.width() > kWidth) next_ = {0, next_.y() + size.height()};
  if (next_.y() + size.height() > kGreatestHeight) return {};
  const Glyph made{{next_, size}, {margin, margin + metrics.ascent()}, advance};
  next_.rx() += size.width();
  if (made.cell.bottom() >= image_.height()) image_ = image_.copy(0, 0, kWidth, made.cell.bottom() + 1);

  QPainter painter(&image_);
  painter.fillRect(made.cell, Qt::black);
  painter.setClipRect(made.cell);
  painter.setRenderHint(QPainter::Antialiasing);
  const QPoint baseline = made.cell.topLeft() + made.origin;
  QPainterPath shape;
  shape.addText(baseline, font_, text);
  painter.strokePath(shape,
                     QPen(Qt::green, look::kHaloWidth * pixelRatio_, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setFont(font_);
  painter.setPen(Qt::yellow);
  painter.drawText(baseline, text);
  glyphs_.insert(character, made);
  return made;
}

}  // namespace nodescope
