#pragma once

#include "core/model/overlay/overlay.h"

namespace nodescope {

/// What a shader needs to apply an OverlayFilter, as two vectors of unsigned integers. overlay.glsl reads it.
struct PackedMark {
  /// From and until; for a staged line, where it reaches each stage.
  std::array<PlaybackPosition, kStageCount> positions{};
  std::uint32_t hulls = ~0U;
  Colour colour;
  std::uint32_t layer = kNoLayer;
  std::uint32_t variant = 0;  ///< A LineVariant, a MarkerShape or a GlyphPart.
  std::uint32_t arrow = 0;
};

template <class Variant = int>
PackedMark pack(const Mark& mark, Variant variant = {}, bool arrow = false) {
  return {{mark.from, mark.until, 0}, mark.hulls, mark.colour, mark.layer, static_cast<std::uint32_t>(variant), arrow};
}

/// A staged line is listed once for each stage that it reaches, and only the copy for its last shown stage is drawn.
/// So a single draw call lays white over pink over red at any playback position.
enum class LineVariant : std::uint8_t { FirstStage, SecondStage, ThirdStage, Plain };
enum class GlyphPart : std::uint8_t { Halo = 16, Ink };

/// One line; a geometry shader widens it.
struct LineVertex {
  Vec3 start{};
  Vec3 end{};
  float pixels = 0;
  PackedMark mark;
};

/// One marker or character: a rectangle of fixed size on the screen.
struct SpriteVertex {
  Vec3 anchor{};
  Vec2 offset{};  ///< Of a character's top left corner, in device pixels.
  Vec2 size{};    ///< A marker's in pixels, a character's in device pixels.
  Vec2 texel{};
  PackedMark mark;
};

struct PolygonVertex {
  Vec3 position{};
  PackedMark mark;
};

/// An overlay in the order in which it is drawn, without its labels, which depend on the view.
struct OverlayMesh {
  std::vector<PolygonVertex> triangles;
  std::vector<LineVertex> lines;
  std::vector<SpriteVertex> sprites;
};

OverlayMesh buildOverlayMesh(const Overlay& overlay);

}  // namespace nodescope
