#include "core/level/collision/tree_sweep.h"

#include <optional>

#include "core/level/collision/point_sweep.h"

namespace nodescope {
namespace {

/// Well above the 1/32 by which the engine cuts a sweep short, and its rounding.
constexpr float kSafeDistance = 0.25F;

/// A point of the line that is in solid or within the margin of it, if there is one.
std::optional<Vec3> findNearSolid(const HullNode* nodes, HullRef ref, Vec3 a, Vec3 b) {
  while (ref >= 0) {
    const HullNode& node = nodes[ref];
    const float atA = node.plane.distanceTo(a);
    const float atB = node.plane.distanceTo(b);
    if (std::min(atA, atB) > kSafeDistance) {
      ref = node.children[0];
    } else if (std::max(atA, atB) < -kSafeDistance) {
      ref = node.children[1];
    } else if (atA == atB) {
      if (const auto found = findNearSolid(nodes, node.children[0], a, b)) return found;
      ref = node.children[1];
    } else {
      const float perUnit = 1 / (atA - atB);
      const float blur = kSafeDistance * std::abs(perUnit);
      const auto pointAt = [&](float share) { return a + (b - a) * std::clamp(share, 0.0F, 1.0F); };
      const std::size_t sideOfA = atA > atB ? 0 : 1;
      if (const auto found = findNearSolid(nodes, node.children[sideOfA], a, pointAt(atA * perUnit + blur)))
        return found;
      a = pointAt(atA * perUnit - blur);
      ref = node.children[1 - sideOfA];
    }
  }
  return ref == static_cast<HullRef>(Contents::Solid) ? std::optional((a + b) * 0.5F) : std::nullopt;
}

}  // namespace

bool Tree::isWellInSolid(const Vec3& point) const {
  HullRef ref = root;
  while (ref >= 0) {
    const float distance = nodes[ref].plane.distanceTo(point);
    if (std::abs(distance) < kSafeDistance) return false;
    ref = childAt(nodes[ref], distance);
  }
  return ref == static_cast<HullRef>(Contents::Solid);
}

Passing Tree::passing(const Vec3& a, const Vec3& b) const {
  const std::optional<Vec3> point = findNearSolid(nodes, root, a, b);
  return !point ? Passing::Clear : isWellInSolid(*point) ? Passing::Blocked : Passing::Grazes;
}

Sweep Tree::sweep(const Vec3& start, const Vec3& end) const {
  const PointSweep<AnyPath> run(*this, {}, start, end);
  Sweep result{run.fraction, run.startSolid, run.allSolid};
  if (run.plane != nullptr) result.normal = run.fromBehind ? -run.plane->normal : run.plane->normal;
  return result;
}

}  // namespace nodescope
