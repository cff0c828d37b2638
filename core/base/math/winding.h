#pragma once

#include <vector>

#include "core/base/math/vec.h"

namespace nodescope {

/// Cutting polygons again and again needs more precision than the game's floats have.
using Exact3 = glm::dvec3;

struct ExactPlane {
  Exact3 normal{0, 0, 1};
  double distance = 0;

  double distanceTo(const Exact3& point) const { return glm::dot(normal, point) - distance; }
  ExactPlane flipped() const { return {-normal, -distance}; }
};

/// A convex polygon, counter-clockwise from its front. Empty if nothing is left of it.
using Winding = std::vector<Exact3>;

/// Points nearer to a plane than this lie on it.
inline constexpr double kOnPlane = 0.002;

enum class Side : std::uint8_t { On = 0, Front = 1, Back = 2, Both = 3 };
Side sideOf(const Winding& winding, const ExactPlane& plane);

/// A square on the plane that is larger than any map.
Winding windingOn(const ExactPlane& plane);
/// The part that is not in front of the plane.
Winding clipBehind(const Winding& winding, const ExactPlane& plane);

}  // namespace nodescope
