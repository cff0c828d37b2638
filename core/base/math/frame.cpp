#include "core/base/math/frame.h"

#include <cmath>
#include <numbers>

namespace nodescope {
namespace {

struct Turn {
  explicit Turn(float degrees) {
    const double radians = static_cast<float>(degrees * (std::numbers::pi / 180));
    sin = static_cast<float>(std::sin(radians));
    cos = static_cast<float>(std::cos(radians));
  }
  /// Turns two perpendicular axes in their own plane, the first towards the second.
  void apply(Vec3& first, Vec3& second) const {
    const Vec3 turned = first * cos + second * sin;
    second = second * cos - first * sin;
    first = turned;
  }
  float sin;
  float cos;
};

}  // namespace

Frame Frame::fromAngles(Vec3 angles) {
  Frame frame;
  Turn(angles.y).apply(frame.forward, frame.left);
  Turn(angles.x).apply(frame.up, frame.forward);
  Turn(angles.z).apply(frame.left, frame.up);
  return frame;
}

}  // namespace nodescope
