#pragma once

#include <QImage>

#include "core/level/geometry.h"

namespace nodescope {

/// A level's textures in one picture, so that one draw call can use them all. Each is resampled to the same square,
/// whose side is a power of two: then halving the picture never mixes neighbours.
struct TextureAtlas {
  QImage image;  ///< Colours are multiplied by their opacity.
  int cellSide = 1;
  std::vector<std::optional<QPoint>> cells;  ///< Column and row for each of the level's textures that is there.
  float typicalBrightness = 0.4F;            ///< From 0 to 1.
};

TextureAtlas packTextures(std::span<const Texture> textures);

}  // namespace nodescope
