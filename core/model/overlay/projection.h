#pragma once

#include <algorithm>
#include <optional>

#include "core/base/math/frame.h"

namespace nodescope {

struct Ray {
  Vec3 origin{0};
  Vec3 direction{1, 0, 0};  ///< Of length 1.

  Vec3 at(float distance) const { return origin + direction * distance; }
};

struct Segment {
  Vec3 start{};
  Vec3 end{};

  /// The part at or below a height.
  std::optional<Segment> below(float height) const;
  std::optional<Segment> between(float lowHeight, float highHeight) const;
};

struct ScreenSegment {
  Vec2 start{};
  Vec2 end{};

  /// The part inside a rectangle.
  std::optional<ScreenSegment> within(Vec2 low, Vec2 high) const;
};

/// How the map falls on a picture. Pixels count from its top left corner.
struct Projection {
  /// In perspective, nothing closer to the eye than this is seen.
  static constexpr float kNearest = 2;

  Vec3 eye{0};
  Frame axes;
  bool perspective = true;
  float scale = 1;  ///< Pixels per unit; in perspective, at a depth of 1.
  Vec2 size{1};
  Vec2 centre{0.5F};  ///< The pixel straight ahead. A tile of a larger picture has it off its middle.

  float depthOf(Vec3 point) const { return glm::dot(point - eye, axes.forward); }
  /// For a point in front of the eye.
  float pixelsPerUnitAt(Vec3 point) const { return perspective ? scale / std::max(depthOf(point), kNearest) : scale; }
  /// Nothing if it is behind the eye.
  std::optional<Vec2> toScreen(Vec3 point) const;
  /// The part in front of the eye.
  std::optional<ScreenSegment> toScreen(Segment segment) const;
  Ray rayThrough(Vec2 pixel) const;
  /// Some point that falls on this pixel, well beyond the near plane.
  Vec3 pointAt(Vec2 pixel) const { return rayThrough(pixel).at(4096); }
  /// Whether all of the bounds lie in the picture, this many pixels from its edges.
  bool shows(const Bounds& bounds, float margin = 0) const;

  bool operator==(const Projection& other) const;
};

/// Bits 0, 1 and 2 of `index` choose the high x, y and z.
inline Vec3 cornerOf(const Bounds& bounds, int index) {
  return glm::mix(bounds.low, bounds.high, glm::bvec3(index & 1, index & 2, index & 4));
}

}  // namespace nodescope
