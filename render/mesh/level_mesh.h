#pragma once

#include <QImage>

#include "render/content/content.h"
#include "render/mesh/texture_atlas.h"

namespace nodescope {

struct LevelVertex {
  Vec3 position{};
  Vec2 luxel{};   ///< In the atlas, from 0 to 1; negative if the face has no lightmap.
  Vec2 ground{};  ///< Across the face: in repeats of its texture, or without one in map units.
  Vec2 cell{};    ///< Of its texture in the atlas; negative if it has none.
  Colour colour;  ///< Shaded by the face's direction.
};

/// A level as two lists of triangles, in world space, and all of its lightmaps in one picture.
struct LevelMesh {
  std::vector<LevelVertex> opaque;
  std::vector<LevelVertex> translucent;
  QImage lightmaps;
  float typicalLight = 0.5F;  ///< From 0 to 1. Exposure follows it, so that night maps read as well as bright ones.
  Bounds bounds;
};

/// Faces whose texture is not in the atlas get a neutral surface.
LevelMesh buildLevelMesh(const ShownLevel& shown, const TextureAtlas& textures = {});

}  // namespace nodescope
