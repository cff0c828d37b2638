#include "core/base/math/winding.h"

#include <cmath>

#include "core/base/limits.h"

namespace nodescope {

Side sideOf(const Winding& winding, const ExactPlane& plane) {
  unsigned sides = 0;
  for (const Exact3& point : winding) {
    const double distance = plane.distanceTo(point);
    sides |= (distance > kOnPlane ? 1U : 0U) | (distance < -kOnPlane ? 2U : 0U);
  }
  return static_cast<Side>(sides);
}

Winding windingOn(const ExactPlane& plane) {
  constexpr double kReach = 4.0 * limits::kCoordinate;
  const Exact3 helper = std::abs(plane.normal.z) > 0.7 ? Exact3{1, 0, 0} : Exact3{0, 0, 1};
  const Exact3 across = glm::normalize(glm::cross(helper, plane.normal)) * kReach;
  const Exact3 along = glm::cross(plane.normal, across);
  const Exact3 centre = plane.normal * plane.distance;
  return {centre - across - along, centre + across - along, centre + across + along, centre - across + along};
}

Winding clipBehind(const Winding& winding, const ExactPlane& plane) {
  const Side side = sideOf(winding, plane);
  if (side != Side::Both) return side == Side::Front ? Winding{} : winding;
  Winding kept;
  kept.reserve(winding.size() + 1);
  for (std::size_t i = 0; i < winding.size(); ++i) {
    const Exact3& point = winding[i];
    const Exact3& next = winding[(i + 1) % winding.size()];
    const double here = plane.distanceTo(point);
    const double there = plane.distanceTo(next);
    if (here <= kOnPlane) kept.push_back(point);
    if ((here > kOnPlane && there < -kOnPlane) || (here < -kOnPlane && there > kOnPlane)) {
      kept.push_back(point + (next - point) * (here / (here - there)));
    }
  }
  return kept;
}

}  // namespace nodescope
