#include "render/mesh/label_sprites.h"

#include <QFontMetricsF>

#include <algorithm>

#include "render/plan/look.h"

namespace nodescope {
namespace {

/// Labels beside the view take room too, so that the tiles of one large picture agree.
constexpr float kFarthestPixel = 32768;

struct Candidate {
  const Label* label = nullptr;
  QPointF pixel;
  float depth = 0;
};

std::vector<Candidate> nearestFirst(const Overlay& overlay, const OverlayStyle& style, const Projection& view) {
  std::vector<Candidate> candidates;
  for (const Label& label : overlay.labels) {
    if (!style.filter.shows(label.mark) || label.position.z > style.cutHeight) continue;
    const std::optional<Vec2> at = view.toScreen(label.position);
    if (at && glm::length(*at - view.centre) < kFarthestPixel) {
      candidates.push_back({&label, {at->x, at->y}, view.depthOf(label.position)});
    }
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::depth);
  return candidates;
}

}  // namespace

std::vector<SpriteVertex> labelSprites(const Overlay& overlay, const OverlayStyle& style, const Projection& view,
                                       GlyphAtlas& glyphs, LabelSpace& space) {
  std::vector<SpriteVertex> sprites;
  const qreal height = QFontMetricsF(look::labelFont()).capHeight() + 4;
  std::vector<GlyphAtlas::Glyph> text;
  for (const auto& [label, pixel, depth] : nearestFirst(overlay, style, view)) {
    text.clear();
    int width = 0;
    for (const uint character : QString::fromStdString(label->text).toUcs4()) {
      width += text.emplace_back(glyphs.glyph(character)).advance;
    }
    const QPoint anchor = pixel.toPoint();
    const std::optional<QRectF> box = space.takeBeside(anchor, {width / glyphs.pixelRatio() + 2, height});
    if (!box) continue;
    // All halos come first, or each would cut into the character before it.
    for (const GlyphPart part : {GlyphPart::Halo, GlyphPart::Ink}) {
      QPoint pen = ((box->bottomLeft() + QPointF(1, -2) - anchor) * glyphs.pixelRatio()).toPoint();
      for (const GlyphAtlas::Glyph& glyph : text) {
        const QPoint corner = pen - glyph.origin;
        sprites.push_back({label->position, Vec2(corner.x(), corner.y()), Vec2(glyph.cell.width(), glyph.cell.height()),
                           Vec2(glyph.cell.x(), glyph.cell.y()), pack(label->mark, part)});
        pen.rx() += glyph.advance;
      }
    }
  }
  return sprites;
}

}  // namespace nodescope
