#pragma once

#include "core/base/math/frame.h"
#include "core/base/math/winding.h"

namespace nodescope::sectors {

/// Takes a body's own space into the world.
struct Pose {
  Exact3 origin{0};
  Frame frame;

  Exact3 turn(const Exact3& v) const {
    return Exact3(frame.forward) * v.x + Exact3(frame.left) * v.y + Exact3(frame.up) * v.z;
  }
  Exact3 toWorld(const Exact3& local) const { return origin + turn(local); }
  Exact3 toLocal(const Exact3& point) const {
    const Exact3 v = point - origin;
    return {glm::dot(v, Exact3(frame.forward)), glm::dot(v, Exact3(frame.left)), glm::dot(v, Exact3(frame.up))};
  }
  Pose inverse() const {
    return {toLocal(Exact3{0}), {frame.toLocal({1, 0, 0}), frame.toLocal({0, 1, 0}), frame.toLocal({0, 0, 1})}};
  }
  Bounds toWorld(const Bounds& local) const {
    Bounds bounds;
    for (unsigned corner = 0; corner < 8; ++corner) {
      const Vec3 point = glm::mix(local.low, local.high, glm::bvec3(corner & 1U, corner & 2U, corner & 4U));
      bounds.add(Vec3(toWorld(Exact3(point))));
    }
    return bounds;
  }
};

}  // namespace nodescope::sectors
