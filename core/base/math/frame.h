#pragma once

#include "core/base/math/vec.h"

namespace nodescope {

/// The axes of something turned by a game's angles.
struct Frame {
  Vec3 forward{1, 0, 0};
  Vec3 left{0, 1, 0};
  Vec3 up{0, 0, 1};

  /// Pitch (positive looks down), yaw and roll, in degrees.
  static Frame fromAngles(Vec3 angles);

  Vec3 toLocal(Vec3 v) const { return {glm::dot(v, forward), glm::dot(v, left), glm::dot(v, up)}; }
  Vec3 toWorld(Vec3 v) const { return forward * v.x + left * v.y + up * v.z; }
};

}  // namespace nodescope
