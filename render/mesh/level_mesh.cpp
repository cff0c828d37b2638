#include "render/mesh/level_mesh.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/model/overlay/picking.h"
#include "render/plan/look.h"

namespace nodescope {
namespace {

constexpr int kLargestAtlas = 8192;
constexpr std::size_t kBytesPerLuxel = 3;

struct DrawnFace {
  const Face* face = nullptr;
  const PlacedModel* placed = nullptr;
  std::uint8_t opacity = 255;
  std::optional<QPoint> inAtlas;
};

std::size_t luxelCount(const Lightmap& lightmap) {
  return static_cast<std::size_t>(lightmap.width) * static_cast<std::size_t>(lightmap.height);
}

bool usable(const std::optional<Lightmap>& lightmap, const Bytes& lighting) {
  return lightmap && lightmap->width > 0 && lightmap->height > 0 && lightmap->offset <= lighting.size() &&
         luxelCount(*lightmap) <= (lighting.size() - lightmap->offset) / kBytesPerLuxel;
}

/// Packs on shelves, tallest first. Faces that find no room are drawn unlit.
QImage packLightmaps(std::vector<DrawnFace>& faces, const Bytes& lighting) {
  std::vector<DrawnFace*> lit;
  double area = 0;
  for (DrawnFace& drawn : faces) {
    if (!usable(drawn.face->lightmap, lighting)) continue;
    lit.push_back(&drawn);
    area += static_cast<double>(luxelCount(*drawn.face->lightmap));
  }
  std::ranges::stable_sort(lit, std::greater(), [](const DrawnFace* drawn) { return drawn->face->lightmap->height; });
  const int width =
      std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::sqrt(area)))), 256, kLargestAtlas);
  QPoint next;
  int height = 1;
  for (DrawnFace* drawn : lit) {
    const Lightmap& lightmap = *drawn->face->lightmap;
    if (lightmap.width > width) continue;
    if (next.x() + lightmap.width > width) next = {0, height};
    if (next.y() + lightmap.height > kLargestAtlas) continue;
    drawn->inAtlas = next;
    next.rx() += lightmap.width;
    height = std::max(height, next.y() + lightmap.height);
  }
  QImage atlas(width, height, QImage::Format_RGB888);
  atlas.fill(Qt::black);
  for (const DrawnFace* drawn : lit) {
    if (!drawn->inAtlas) continue;
    const Lightmap& lightmap = *drawn->face->lightmap;
    const std::size_t rowBytes = lightmap.width * kBytesPerLuxel;
    for (int row = 0; row < lightmap.height; ++row) {
      std::copy_n(&lighting[lightmap.offset + row * rowBytes], rowBytes,
                  atlas.scanLine(drawn->inAtlas->y() + row) + drawn->inAtlas->x() * kBytesPerLuxel);
    }
  }
  return atlas;
}

/// The mean of the samples that get any light.
float typicalLightOf(const Bytes& lighting) {
  constexpr int kBlack = 4;
  double sum = 128;
  double count = 1;
  for (const int sample : lighting) {
    if (sample <= kBlack) continue;
    sum += sample;
    ++count;
  }
  return static_cast<float>(sum / count / 255);
}

/// Floors are brightest, and walls that meet at a corner never match.
float shadeOf(Vec3 normal) {
  return 0.66F + 0.3F * std::max(normal.z, -0.3F) + 0.14F * normal.x - 0.06F * normal.y;
}

Vec2 groundOf(Vec3 position, Vec3 normal) {
  const Vec3 lean = glm::abs(normal);
  if (lean.z >= lean.x && lean.z >= lean.y) return {position.x, position.y};
  return {lean.x > lean.y ? position.y : position.x, position.z};
}

/// What an entity's render mode makes of it. Invisible walls stay faintly visible, since monsters bump into them.
std::uint8_t opacityOf(const Entity& entity) {
  constexpr int kNormal = 0;
  constexpr int kSolid = 4;
  constexpr int kAdditive = 5;
  constexpr int kFaintest = 50;
  constexpr int kMostAdditive = 110;
  const int mode = entity.integer("rendermode");
  const int amount = entity.integer("renderamt");
  if (mode == kNormal || (mode == kSolid && amount > 0)) return 255;
  return static_cast<std::uint8_t>(std::clamp(amount, kFaintest, mode == kAdditive ? kMostAdditive : 255));
}

/// A texture brings its own colours and holes. Only the entities that matter to monsters keep a tint.
Colour tintUnderTexture(ModelRole role, SurfaceKind surface) {
  constexpr Colour kNeutral = Colour::fromHex(0x686E7A);
  if (role == ModelRole::World || role == ModelRole::Wall || role == ModelRole::Decoration) {
    if (surface != SurfaceKind::Liquid) return kNeutral;
  }
  Colour tint = look::blend(kNeutral, look::surfaceColour(role, surface), 0.6F);
  if (surface == SurfaceKind::Masked) tint.alpha = 255;
  return tint;
}

void addFace(const DrawnFace& drawn, const Level& level, const TextureAtlas& textures, LevelMesh& mesh) {
  const Geometry& geometry = level.geometry;
  const Face& face = *drawn.face;
  const Frame frame = Frame::fromAngles(drawn.placed->angles);
  const Vec3 normal = frame.toWorld(face.normal);
  const Texture& texture = geometry.textures[face.texture];
  const ModelRole role = drawn.placed->role;
  const bool tool = role == ModelRole::Clip || role == ModelRole::Trigger;
  const std::optional<QPoint> cell = tool || textures.cells.empty() ? std::nullopt : textures.cells[face.texture];
  Colour colour = cell ? tintUnderTexture(role, texture.kind) : look::surfaceColour(role, texture.kind);
  colour.alpha = std::min(colour.alpha, drawn.opacity);
  const Colour shaded = look::blend(Colour{0, 0, 0}, colour, std::clamp(shadeOf(normal), 0.0F, 1.0F));
  const auto corners = geometry.verticesOf(face);
  std::vector<LevelVertex>& triangles = colour.alpha == 255 ? mesh.opaque : mesh.translucent;
  for (std::size_t last = 2; last < corners.size(); ++last) {
    for (const FaceVertex& corner : {corners[0], corners[last - 1], corners[last]}) {
      const Vec3 position = drawn.placed->origin + frame.toWorld(corner.position);
      Vec2 luxel{-1};
      if (drawn.inAtlas) {
        luxel = glm::clamp(corner.luxel, Vec2(0), Vec2(face.lightmap->width - 1, face.lightmap->height - 1));
        luxel += Vec2(drawn.inAtlas->x(), drawn.inAtlas->y()) + 0.5F;
        luxel /= Vec2(mesh.lightmaps.width(), mesh.lightmaps.height());
      }
      const Vec2 ground = cell ? corner.texel / Vec2(texture.width, texture.height) : groundOf(position, normal);
      triangles.push_back({position, luxel, ground, cell ? Vec2(cell->x(), cell->y()) : Vec2(-1), shaded});
      mesh.bounds.add(position);
    }
  }
}

}  // namespace

LevelMesh buildLevelMesh(const ShownLevel& shown, const TextureAtlas& textures) {
  const Geometry none;
  const Geometry& geometry = shown.level ? shown.level->geometry : none;
  std::vector<DrawnFace> faces;
  for (const PlacedModel& placed : shown.models) {
    const std::uint8_t opacity = placed.role == ModelRole::World ? 255 : opacityOf(shown.level->entity(placed.entity));
    const Model& model = shown.level->models[placed.model];
    for (const Face& face : std::span(geometry.faces).subspan(model.firstFace, model.faceCount)) {
      if (isDrawn(geometry.textures[face.texture].kind, placed.role)) faces.push_back({&face, &placed, opacity});
    }
  }
  LevelMesh mesh;
  mesh.lightmaps = packLightmaps(faces, geometry.lighting);
  mesh.typicalLight = typicalLightOf(geometry.lighting);
  for (const DrawnFace& drawn : faces) addFace(drawn, *shown.level, textures, mesh);
  return mesh;
}

}  // namespace nodescope
