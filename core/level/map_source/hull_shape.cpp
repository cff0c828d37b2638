#include "core/level/map_source/hull_shape.h"

#include <algorithm>

namespace nodescope {

HullShape::HullShape(const Bounds& box) {
  for (int corner = 0; corner < 8; ++corner)
    corners_.emplace_back(glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4)));
  for (int axis = 0; axis < 3; ++axis) {
    Exact3 direction{0};
    direction[axis] = 1;
    normals_.insert(normals_.end(), {direction, -direction});
    for (const Exact3& corner : corners_) {
      if (corner[axis] < 0) edges_.push_back({corner, direction});
    }
  }
}

HullShape::HullShape(const ConvexSolid& body) {
  for (const ConvexSolid::Facet& facet : body.facets) {
    normals_.push_back(-facet.plane.normal);
    for (std::size_t index = 0; index < facet.winding.size(); ++index) {
      const Exact3 corner = -facet.winding[index];
      const Exact3 along = -facet.winding[(index + 1) % facet.winding.size()] - corner;
      if (std::ranges::none_of(corners_, [&](const Exact3& old) { return glm::distance(old, corner) < kOnPlane; }))
        corners_.push_back(corner);
      if (glm::length(along) > kOnPlane) edges_.push_back({corner, glm::normalize(along)});
    }
  }
}

double HullShape::reach(const Exact3& normal) const {
  double farthest = std::numeric_limits<double>::lowest();
  for (const Exact3& corner : corners_) farthest = std::max(farthest, glm::dot(normal, corner));
  return farthest;
}

ConvexSolid HullShape::grow(const Brush& brush) const {
  if (corners_.empty()) return {};
  const std::vector<ConvexSolid::Facet>& facets = brush.solid.facets;
  std::vector<ExactPlane> planes;
  const auto addTouching = [&](const Exact3& normal, const Exact3* mustTouch) {
    if (std::ranges::any_of(planes, [&](const ExactPlane& old) { return glm::dot(old.normal, normal) > 1 - 1e-9; }))
      return;
    double distance = std::numeric_limits<double>::lowest();
    for (const auto& facet : facets) {
      for (const Exact3& point : facet.winding) distance = std::max(distance, glm::dot(normal, point));
      if (mustTouch != nullptr && distance > glm::dot(normal, *mustTouch) + kOnPlane) return;
    }
    planes.push_back({normal, distance + reach(normal)});
  };
  for (const auto& facet : facets) {
    const double growth = brush.sides[facet.tag].grows ? reach(facet.plane.normal) : 0;
    planes.push_back({facet.plane.normal, facet.plane.distance + growth});
  }
  for (const Exact3& normal : normals_) addTouching(normal, nullptr);
  for (const auto& facet : facets) {
    for (std::size_t corner = 0; corner < facet.winding.size(); ++corner) {
      const Exact3 edge = facet.winding[(corner + 1) % facet.winding.size()] - facet.winding[corner];
      for (const Edge& own : edges_) {
        // The facet on the edge's other side runs it backwards, and so gives the opposite normal.
        const Exact3 across = glm::cross(edge, own.direction);
        if (glm::length(across) <= 0.05) continue;
        const Exact3 normal = glm::normalize(across);
        if (glm::dot(normal, own.start) >= reach(normal) - kOnPlane) addTouching(normal, &facet.winding[corner]);
      }
    }
  }
  return ConvexSolid::fromPlanes(planes);
}

}  // namespace nodescope
