#pragma once

#include "core/base/math/vec.h"

namespace nodescope {

/// A link as inline rejection sees it: in plan, without heights, hulls or entities.
struct Bearing {
  static constexpr double kInlineCosine = 0.998;

  Bearing(Vec3 from, Vec3 to) : direction(to - from), distance(glm::length(direction)) {
    direction = distance == 0 ? Vec2{0} : direction * (1 / distance);
  }

  float cosineTo(const Bearing& other) const { return glm::dot(direction, other.direction); }
  bool isRejectedBy(const Bearing& other) const {
    return other.distance < distance && cosineTo(other) >= kInlineCosine;
  }

  Vec2 direction;
  float distance;
};

}  // namespace nodescope
