#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/io/bytes.h"
#include "core/base/math/vec.h"

namespace nodescope {

enum class SurfaceKind : std::uint8_t {
  Plain,
  Masked,  ///< Has holes: a name that starts with "{".
  Liquid,
  Sky,
  Tool,  ///< Triggers, clips, hints, null: never drawn.
};

SurfaceKind surfaceKindOf(std::string_view textureName);

struct Texture {
  std::string name;
  SurfaceKind kind = SurfaceKind::Plain;
  int width = 0;
  int height = 0;
  Bytes rgba;  ///< Empty while the pixels are unknown.
};

struct FaceVertex {
  Vec3 position{};
  Vec2 texel{};  ///< In texture pixels, not yet divided by the texture's size.
  Vec2 luxel{};  ///< In samples of the face's lightmap; (0, 0) is the centre of the first.
};

struct Lightmap {
  std::size_t offset = 0;  ///< Of its first byte in `Geometry::lighting`: rows of RGB samples.
  int width = 0;
  int height = 0;
};

/// A convex polygon, counter-clockwise seen from the side that its normal points to.
struct Face {
  std::uint32_t firstVertex = 0;
  std::uint32_t vertexCount = 0;
  Vec3 normal{0, 0, 1};
  std::uint32_t texture = 0;  ///< Always a valid index.
  std::optional<Lightmap> lightmap;
};

/// What a level looks like. Faces are in their model's own space.
struct Geometry {
  std::vector<FaceVertex> vertices;
  std::vector<Face> faces;
  std::vector<Texture> textures;
  Bytes lighting;

  std::span<const FaceVertex> verticesOf(const Face& face) const {
    return std::span(vertices).subspan(face.firstVertex, face.vertexCount);
  }
};

}  // namespace nodescope
