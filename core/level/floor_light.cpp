#include "core/level/floor_light.h"

#include <cmath>

namespace nodescope {
namespace {

constexpr float kLeastFloorNormal = 0.1F;
constexpr std::size_t kBytesPerLuxel = 3;

struct FloorSpot {
  float height = 0;
  Vec2 luxel{0};
};

float crossInPlan(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// Where a vertical line meets a face, which is taken as a fan of triangles.
std::optional<FloorSpot> spotOn(std::span<const FaceVertex> corners, Vec2 at) {
  constexpr float kSlack = -1e-4F;
  constexpr float kLeastArea = 0.01F;
  const FaceVertex& a = corners[0];
  for (std::size_t corner = 2; corner < corners.size(); ++corner) {
    const FaceVertex& b = corners[corner - 1];
    const FaceVertex& c = corners[corner];
    const Vec2 toB(b.position - a.position);
    const Vec2 toC(c.position - a.position);
    const float area = crossInPlan(toB, toC);
    if (std::abs(area) < kLeastArea) continue;
    const float ofB = crossInPlan(at - Vec2(a.position), toC) / area;
    const float ofC = crossInPlan(toB, at - Vec2(a.position)) / area;
    const float ofA = 1 - ofB - ofC;
    if (ofA >= kSlack && ofB >= kSlack && ofC >= kSlack) {
      return FloorSpot{ofA * a.position.z + ofB * b.position.z + ofC * c.position.z,
                       ofA * a.luxel + ofB * b.luxel + ofC * c.luxel};
    }
  }
  return std::nullopt;
}

/// Between the four nearest samples, as the floor is drawn.
float brightnessAt(const Bytes& lighting, const Lightmap& map, Vec2 luxel) {
  if (map.width < 1 || map.height < 1 || !std::isfinite(luxel.x + luxel.y)) return 0;
  const glm::ivec2 last{map.width - 1, map.height - 1};
  const Vec2 inside = glm::clamp(luxel, Vec2{0}, Vec2(last));
  const auto sample = [&](int right, int down) {
    const glm::ivec2 at = glm::min(glm::ivec2(inside) + glm::ivec2{right, down}, last);
    const std::size_t first = map.offset + (static_cast<std::size_t>(at.y) * map.width + at.x) * kBytesPerLuxel;
    if (first + kBytesPerLuxel > lighting.size()) return 0.0F;
    float sum = 0;
    for (std::size_t byte = first; byte < first + kBytesPerLuxel; ++byte)
      sum += static_cast<float>(static_cast<unsigned>(lighting[byte]));
    return sum / kBytesPerLuxel;
  };
  const Vec2 share = glm::fract(inside);
  return glm::mix(glm::mix(sample(0, 0), sample(1, 0), share.x), glm::mix(sample(0, 1), sample(1, 1), share.x),
                  share.y);
}

}  // namespace

FloorLight::FloorLight(const Level& level) : geometry_(level.geometry) {
  if (!hasLightmaps()) return;
  const Model& world = level.models[0];
  for (const Face& face : std::span(geometry_.faces).subspan(world.firstFace, world.faceCount)) {
    const bool isLiquid = geometry_.textures[face.texture].kind == SurfaceKind::Liquid;
    if (face.normal.z >= kLeastFloorNormal && face.vertexCount >= 3 && !isLiquid) floors_.push_back(&face);
  }
  grid_ = gridOf(floors_, [this](const Face* face) {
    Bounds bounds;
    for (const FaceVertex& corner : geometry_.verticesOf(*face)) bounds.add(corner.position);
    return bounds;
  });
}

int FloorLight::below(Vec3 point) const {
  // What stands on a floor may be a hair's breadth inside it.
  const Vec3 top = raised(point, 1);
  const Face* floor = nullptr;
  FloorSpot highest{std::numeric_limits<float>::lowest()};
  grid_.touching({{Vec2(top), highest.height}, top}, [&](std::uint32_t index) {
    const std::optional<FloorSpot> spot = spotOn(geometry_.verticesOf(*floors_[index]), Vec2(top));
    if (!spot || spot->height > top.z || spot->height <= highest.height) return;
    floor = floors_[index];
    highest = *spot;
  });
  if (floor == nullptr || !floor->lightmap) return 0;
  return static_cast<int>(std::lround(brightnessAt(geometry_.lighting, *floor->lightmap, highest.luxel)));
}

}  // namespace nodescope
