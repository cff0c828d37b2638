#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "core/base/math/winding.h"

/// Geometry as seen from above. Points keep their height, which cuts interpolate and tests ignore.
namespace nodescope::sectors {

using Exact2 = glm::dvec2;
/// Convex, and counter-clockwise from its front.
using Outline = std::span<const Exact3>;

/// Points nearer to a cut than this lie on it.
inline constexpr double kOnCut = 0.02;
/// Edges and corners nearer to each other than this are the same.
inline constexpr double kWeld = 0.1;

/// A polygon that needs no allocation. Corners beyond its room are dropped, which leaves it convex.
class Ring {
 public:
  static constexpr std::size_t kRoom = 48;

  Ring() {}  // NOLINT(modernize-use-equals-default): that would clear the corners, which costs more than a cut.
  explicit Ring(Outline corners) { assign(corners); }
  Ring(const Ring& other) { assign(other); }
  Ring& operator=(const Ring& other) {
    if (this != &other) assign(other);
    return *this;
  }

  void add(const Exact3& corner) {
    if (size_ < kRoom) corners_[size_++] = corner;
  }
  void clear() { size_ = 0; }
  std::size_t size() const { return size_; }
  const Exact3& operator[](std::size_t index) const { return corners_[index]; }
  const Exact3* begin() const { return corners_.data(); }
  const Exact3* end() const { return corners_.data() + size_; }
  /// Keeps what is not in front of the plane.
  void keepBehind(const ExactPlane& plane, double tolerance = kOnPlane);

 private:
  void assign(Outline corners) {
    size_ = std::min(corners.size(), kRoom);
    std::copy_n(corners.begin(), size_, corners_.begin());
  }

  std::size_t size_ = 0;
  std::array<Exact3, kRoom> corners_;
};

/// A part of a segment, in shares or in units of its length.
struct Interval {
  double low = 0;
  double high = 0;

  double length() const { return high - low; }
  /// Keeps the part where `atZero + slope * t` lies within the limits.
  void keepWhere(double atZero, double slope, double least, double most);
};

/// What is left of `whole` without the holes, in pieces longer than `shortest`. Sorts the holes.
void subtract(Interval whole, std::span<Interval> holes, double shortest, std::vector<Interval>& left);

inline double cross(Exact2 a, Exact2 b) {
  return a.x * b.y - a.y * b.x;
}
/// Spelled out, or glm's own would be chosen.
inline double cross(const Exact3& a, const Exact3& b) {
  return a.x * b.y - a.y * b.x;
}
inline double planDistance(const Exact3& a, const Exact3& b) {
  return glm::length(Exact2(a - b));
}
inline const Exact3& after(Outline outline, std::size_t corner) {
  return outline[corner + 1 == outline.size() ? 0 : corner + 1];
}
inline const Exact3& before(Outline outline, std::size_t corner) {
  return outline[corner == 0 ? outline.size() - 1 : corner - 1];
}
/// The upright plane through an edge, facing right: out of a floor's outline.
inline ExactPlane planeOfEdge(const Exact3& a, const Exact3& b) {
  const Exact3 normal = Exact3(b.y - a.y, a.x - b.x, 0) / std::max(planDistance(a, b), 1e-12);
  return {normal, glm::dot(normal, a)};
}
/// The height of a plane that is not upright.
inline double heightOn(const ExactPlane& plane, Exact2 at) {
  return (plane.distance - glm::dot(Exact2(plane.normal), at)) / plane.normal.z;
}
inline Exact3 nearestOnSegment(const Exact3& a, const Exact3& b, Exact2 point) {
  const Exact2 along(b - a);
  const double share = glm::dot(point - Exact2(a), along) / std::max(glm::dot(along, along), 1e-12);
  return a + (b - a) * std::clamp(share, 0.0, 1.0);
}
inline Side sideOf(Outline outline, const ExactPlane& plane, double tolerance) {
  unsigned sides = 0;
  for (const Exact3& point : outline) {
    const double distance = plane.distanceTo(point);
    sides |= (distance > tolerance ? 1U : 0U) | (distance < -tolerance ? 2U : 0U);
  }
  return static_cast<Side>(sides);
}

/// For an outline with corners on both sides.
void cutInTwo(Outline outline, const ExactPlane& plane, double tolerance, Ring& front, Ring& back);
/// Negative if it is clockwise from above.
double planArea(Outline outline);
Exact3 centreOf(Outline outline);
Bounds boundsAround(Outline outline);
bool containsInPlan(Outline outline, Exact2 point, double tolerance);
/// The point itself if it is inside. The height is only that of an edge.
Exact3 nearestInPlan(Outline outline, const Exact3& point);
/// The shares of the segment that lie at least `depth` inside; not longer than 0 if none do.
Interval partInside(Outline outline, const Exact3& a, const Exact3& b, double depth);
/// Without repeated corners and those on a straight edge. Empty for a sliver.
Winding tidied(Outline outline);

/// The convex hull of at least two points, not yet tidied.
Winding hullOf(Winding points);

struct Union {
  Winding outline;
  double sharedLength = 0;
};
/// Of two tidy outlines, if they have a whole edge in common and are convex together.
std::optional<Union> convexUnion(Outline a, Outline b);

}  // namespace nodescope::sectors
