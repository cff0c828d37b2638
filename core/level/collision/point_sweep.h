#pragma once

#include <algorithm>

#include "core/level/collision/tree_sweep.h"

namespace nodescope {

/// The share of a segment that crosses a plane, up to where the engine stops short of it.
inline float shareBeforePlane(float startDistance, float endDistance) {
  constexpr float kStopShort = 1.0F / 32;
  const float stop = startDistance < 0 ? startDistance + kStopShort : startDistance - kStopShort;
  return std::clamp(stop / (startDistance - endDistance), 0.0F, 1.0F);
}

/// Points anywhere in space.
struct AnyPath {
  using Point = Vec3;
  float distance(const Plane& plane, const Vec3& point) const { return plane.distanceTo(point); }
};

/// Points on one vertical line, given by their height. Cutting such a line never changes x or y, so the results are
/// the same to the last bit, and everything stays in registers.
struct VerticalPath {
  using Point = float;
  float distance(const Plane& plane, float z) const {
    if (plane.axis == 2) return z - plane.distance;
    if (plane.axis < 2) return (plane.axis == 0 ? x : y) - plane.distance;
    return plane.normal.x * x + plane.normal.y * y + plane.normal.z * z - plane.distance;
  }
  float x;
  float y;
};

/// The engine's sweep of a point through one tree.
template <class Path>
class PointSweep {
 public:
  using Point = typename Path::Point;

  PointSweep(const Tree& tree, Path path, Point start, Point end) : tree_(tree), path_(path) {
    follow(tree.root, 0, 1, start, end);
  }

  float fraction = 1;
  bool startSolid = false;
  bool allSolid = true;
  const Plane* plane = nullptr;  ///< The one that was hit.
  bool fromBehind = false;

 private:
  static constexpr auto kSolid = static_cast<HullRef>(Contents::Solid);

  /// Returns whether the sweep goes on. The fractions are the ends' places on the whole segment.
  bool follow(HullRef ref, float startFraction, float endFraction, Point start, Point end) {
    while (ref >= 0) {
      const HullNode& node = tree_.nodes[ref];
      const float startDistance = path_.distance(node.plane, start);
      const float endDistance = path_.distance(node.plane, end);
      if (startDistance >= 0 && endDistance >= 0) {
        ref = node.children[0];
        continue;
      }
      if (startDistance < 0 && endDistance < 0) {
        ref = node.children[1];
        continue;
      }
      const bool startsBehind = startDistance < 0;
      const HullRef nearSide = childAt(node, startDistance);
      const float share = shareBeforePlane(startDistance, endDistance);
      const float cutFraction = startFraction + (endFraction - startFraction) * share;
      const Point cut = start + (end - start) * share;
      if (nearSide < 0) {
        passLeaf(nearSide);
      } else if (!follow(nearSide, startFraction, cutFraction, start, cut)) {
        return false;
      }

      ref = node.children[startsBehind ? 0 : 1];
      if (isSolid(ref, cut)) {
        if (!allSolid) {
          plane = &node.plane;
          fromBehind = startsBehind;
          fraction = startFraction + (endFraction - startFraction) * backOutOfSolid(share, start, end);
        }
        return false;
      }
      startFraction = cutFraction;
      start = cut;
    }
    passLeaf(ref);
    return true;
  }

  void passLeaf(HullRef contents) {
    startSolid |= contents == kSolid;
    allSolid &= contents == kSolid;
  }

  bool isSolid(HullRef ref, Point point) const {
    while (ref >= 0) ref = childAt(tree_.nodes[ref], path_.distance(tree_.nodes[ref].plane, point));
    return ref == kSolid;
  }

  float backOutOfSolid(float share, Point start, Point end) const {
    while (isSolid(tree_.root, start + (end - start) * share)) {
      const auto less = static_cast<float>(share - 0.1);
      if (!(less >= 0)) break;
      share = less;
    }
    return share;
  }

  Tree tree_;
  Path path_;
};

}  // namespace nodescope
