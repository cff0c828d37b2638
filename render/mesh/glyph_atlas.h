#pragma once

#include <QFont>
#include <QHash>
#include <QImage>

namespace nodescope {

/// The characters that labels have used so far, in device pixels. Red holds each glyph, and green its halo.
class GlyphAtlas {
 public:
  struct Glyph {
    QRect cell;
    QPoint origin;  ///< The start of its baseline, within the cell.
    int advance = 0;
  };

  explicit GlyphAtlas(qreal pixelRatio = 1);

  /// Draws it if it is new. Once the atlas is full, new characters are empty.
  Glyph glyph(char32_t character);
  const QImage& image() const { return image_; }
  qreal pixelRatio() const { return pixelRatio_; }

 private:
  qreal pixelRatio_;
  QFont font_;
  QImage image_;
  QPoint next_;
  QHash<char32_t, Glyph> glyphs_;
};

}  // namespace nodescope
