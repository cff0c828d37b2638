#include "core/level/source/displacement.h"

#include <algorithm>

#include "core/base/limits.h"

namespace nodescope {

std::vector<DisplacedTriangle> displace(std::array<FaceVertex, 4> clockwise, Vec3 start, int power,
                                        std::span<const Vec3> offsets, Vec2 lightSize) {
  const auto fromStart = [&](const FaceVertex& corner) { return glm::distance(corner.position, start); };
  std::rotate(clockwise.begin(), std::ranges::min_element(clockwise, {}, fromStart), clockwise.end());
  const int cells = 1 << power;
  const int side = cells + 1;
  std::vector<FaceVertex> grid;
  for (int vertex = 0; vertex < side * side; ++vertex) {
    const Vec2 share = Vec2(glm::ivec2(vertex % side, vertex / side)) / static_cast<float>(cells);
    const auto blend = [&](auto member) {
      return glm::mix(glm::mix(clockwise[0].*member, clockwise[1].*member, share.y),
                      glm::mix(clockwise[3].*member, clockwise[2].*member, share.y), share.x);
    };
    const Vec3 offset = glm::clamp(offsets[vertex], -limits::kCoordinate, limits::kCoordinate);
    grid.push_back({blend(&FaceVertex::position) + offset, blend(&FaceVertex::texel), share * lightSize});
  }
  std::vector<DisplacedTriangle> triangles;
  const auto addTriangle = [&](int a, int b, int c) {
    const Vec3 normal = glm::cross(grid[b].position - grid[a].position, grid[c].position - grid[a].position);
    if (glm::length(normal) >= 1e-4F) triangles.push_back({{grid[a], grid[b], grid[c]}, glm::normalize(normal)});
  };
  for (int cell = 0; cell < cells * cells; ++cell) {
    const int first = cell / cells * side + cell % cells;
    const int above = first + side;
    const bool even = first % 2 == 0;
    addTriangle(first, first + 1, even ? above + 1 : above);
    addTriangle(even ? first : first + 1, above + 1, above);
  }
  return triangles;
}

}  // namespace nodescope
