#pragma once

#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// A link as inline rejection sees it: without hulls or entities, and in plan without heights either.
struct Bearing {
  static constexpr double kInlineCosine = 0.998;

  Bearing(const Recording& build, NodeIndex from, NodeIndex to)
      : direction(build.node(to).position - build.node(from).position) {
    if (build.distances == Distances::InPlan) direction.z = 0;
    distance = glm::length(direction);
    direction = distance == 0 ? Vec3{0} : direction * (1 / distance);
  }

  float cosineTo(const Bearing& other) const { return glm::dot(direction, other.direction); }
  bool isRejectedBy(const Bearing& other) const {
    return other.distance < distance && cosineTo(other) >= kInlineCosine;
  }

  Vec3 direction;
  float distance = 0;
};

/// Between a link that inline rejection removed and the nearer one.
inline float cosineOfRejection(const Recording& build, const Candidate& link) {
  return Bearing(build, link.from, link.to).cosineTo({build, link.from, link.through});
}

}  // namespace nodescope
