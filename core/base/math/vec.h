#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace nodescope {

/// Map units; z is up.
using Vec3 = glm::vec3;
using Vec2 = glm::vec2;

constexpr Vec3 raised(Vec3 point, float height) {
  return {point.x, point.y, point.z + height};
}

inline float planDistance(Vec3 a, Vec3 b) {
  return glm::distance(Vec2(a), Vec2(b));
}

/// An axis-aligned box. The default holds nothing.
struct Bounds {
  Vec3 low{std::numeric_limits<float>::max()};
  Vec3 high{std::numeric_limits<float>::lowest()};

  static Bounds between(Vec3 a, Vec3 b) { return {glm::min(a, b), glm::max(a, b)}; }

  bool empty() const { return low.x > high.x; }
  Vec3 size() const { return high - low; }
  Vec3 centre() const { return (low + high) * 0.5F; }
  Bounds moved(Vec3 offset) const { return {low + offset, high + offset}; }
  Bounds grown(float margin) const { return {low - margin, high + margin}; }
  void add(Vec3 point) { add(Bounds{point, point}); }
  void add(const Bounds& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  bool touches(const Bounds& other) const {
    return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y && high.y >= other.low.y &&
           low.z <= other.high.z && high.z >= other.low.z;
  }
  bool contains(Vec3 point) const { return touches({point, point}); }
  bool operator==(const Bounds&) const = default;
};

}  // namespace nodescope
