#include "render/mesh/ink_mesh.h"

#include <QPainter>

#include "render/plan/look.h"
#include "render/plan/marker_shapes.h"

namespace nodescope {

std::vector<PolygonVertex> trianglesOf(std::span<const Fill> fills) {
  std::vector<PolygonVertex> triangles;
  for (const Fill& fill : fills) {
    for (std::size_t last = 2; last < fill.corners.size(); ++last) {
      for (const Vec3& corner : {fill.corners[0], fill.corners[last - 1], fill.corners[last]})
        triangles.push_back({corner, fill.colour});
    }
  }
  return triangles;
}

std::vector<SpriteVertex> spritesOf(std::span<const Dot> dots) {
  std::vector<SpriteVertex> sprites;
  for (const Dot& dot : dots) {
    sprites.push_back({dot.position, Vec2(0), Vec2(dot.pixels * static_cast<float>(kMarkerReach)),
                       Vec2(static_cast<int>(dot.shape) * kMarkerCellSide, 0), dot.colour});
  }
  return sprites;
}

void addSprites(const PlacedLabel& label, Theme theme, GlyphAtlas& glyphs, std::vector<SpriteVertex>& sprites) {
  // All halos come first, or each would cut into the character before it.
  for (const SpritePart part : {SpritePart::Halo, SpritePart::Letter}) {
    QPoint pen = ((label.baseline - label.anchor) * glyphs.pixelRatio()).toPoint();
    for (const uint character : label.text.toUcs4()) {
      const GlyphAtlas::Glyph glyph = glyphs.glyph(character);
      const QPoint corner = pen - glyph.origin;
      sprites.push_back({label.position, Vec2(corner.x(), corner.y()), Vec2(glyph.cell.width(), glyph.cell.height()),
                         Vec2(glyph.cell.x(), glyph.cell.y()),
                         part == SpritePart::Halo ? look::haloColour(theme) : label.colour, part});
      pen.rx() += glyph.advance;
    }
  }
}

QImage markerAtlas() {
  QImage atlas(kMarkerShapeCount * kMarkerCellSide, kMarkerCellSide, QImage::Format_RGB32);
  atlas.fill(Qt::black);
  QPainter painter(&atlas);
  painter.setRenderHint(QPainter::Antialiasing);
  for (int shape = 0; shape < kMarkerShapeCount; ++shape) {
    paintMarker(painter, static_cast<MarkerShape>(shape), QPointF(shape + 0.5, 0.5) * kMarkerCellSide,
                kMarkerCellSide / (2 * kMarkerReach), Qt::yellow, Qt::green);
  }
  return atlas;
}

}  // namespace nodescope
