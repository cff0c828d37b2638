#include "core/level/surface_lookup.h"

#include <cmath>

namespace nodescope {

const Face* findWorldFace(const Level& level, Vec3 point, Vec3 normal) {
  constexpr float kSlack = 0.25F;
  const Model& world = level.models[0];
  for (const Face& face : std::span(level.geometry.faces).subspan(world.firstFace, world.faceCount)) {
    const auto corners = level.geometry.verticesOf(face);
    if (corners.size() < 3 || glm::dot(face.normal, normal) < 0.999F) continue;
    bool inside = std::abs(glm::dot(point - corners[0].position, face.normal)) < kSlack;
    for (std::size_t corner = 0; inside && corner < corners.size(); ++corner) {
      const Vec3 edge = corners[(corner + 1) % corners.size()].position - corners[corner].position;
      inside = glm::dot(glm::cross(edge, point - corners[corner].position), face.normal) >= -kSlack * glm::length(edge);
    }
    if (inside) return &face;
  }
  return nullptr;
}

}  // namespace nodescope
