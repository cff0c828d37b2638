#pragma once

#include <span>

#include "render/mesh/glyph_atlas.h"
#include "render/plan/label_layout.h"

/// Ink as vertices. A Stroke is one as it is, which a geometry shader widens.
namespace nodescope {

enum class SpritePart : std::uint32_t { Marker, Halo, Letter };

/// One marker or character: a rectangle of fixed size on the screen.
struct SpriteVertex {
  Vec3 anchor{};
  Vec2 offset{};  ///< Of a character's top left corner, in device pixels.
  Vec2 size{};    ///< A marker's in pixels, a character's in device pixels.
  Vec2 texel{};   ///< Of its top left corner in its atlas.
  Colour colour;
  SpritePart part = SpritePart::Marker;
};

struct PolygonVertex {
  Vec3 position{};
  Colour colour;
};

std::vector<PolygonVertex> trianglesOf(std::span<const Fill> fills);
std::vector<SpriteVertex> spritesOf(std::span<const Dot> dots);
void addSprites(const PlacedLabel& label, Theme theme, GlyphAtlas& glyphs, std::vector<SpriteVertex>& sprites);

inline constexpr int kMarkerCellSide = 128;
/// Every MarkerShape, side by side. Red holds the shape, and green the shape with its outline.
QImage markerAtlas();

}  // namespace nodescope
