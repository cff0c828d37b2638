#include "core/level/collision/shadows.h"

#include <algorithm>

namespace nodescope {
namespace {

/// Well above the 1/32 by which the engine cuts a sweep short, and its rounding within `kProvable`.
constexpr float kCutMargin = 0.25F;
constexpr float kCutDepth = 1;
constexpr Bounds kProvable{Vec3{-16384}, Vec3{16384}};

struct Extent {
  float least;
  float most;
};

struct PointCut {
  Vec3 point;

  Extent distancesTo(const Plane& plane) const {
    const float distance = plane.distanceTo(point);
    return {distance, distance};
  }
};

/// The convex hull of a box's corners, each drawn towards the viewpoint. Whatever their shares of the way, every line
/// to the box passes through it.
struct BoxCut {
  std::array<std::array<float, 8>, 3> corners;  ///< By axis.
  Bounds bounds;

  Extent distancesTo(const Plane& plane) const {
    if (plane.axis < Plane::kSlanted)
      return {(&bounds.low.x)[plane.axis] - plane.distance, (&bounds.high.x)[plane.axis] - plane.distance};
    std::array<float, 8> along;
    for (std::size_t corner = 0; corner < along.size(); ++corner) {
      along[corner] = plane.normal.x * corners[0][corner] + plane.normal.y * corners[1][corner] +
                      plane.normal.z * corners[2][corner];
    }
    Extent extent{along[0], along[0]};
    for (const float each : along) extent = {std::min(extent.least, each), std::max(extent.most, each)};
    return {extent.least - plane.distance, extent.most - plane.distance};
  }
};

template <class Cut>
bool liesInSolid(const HullNode* nodes, HullRef ref, const Cut& cut) {
  while (ref >= 0) {
    const HullNode& node = nodes[ref];
    const Extent distances = cut.distancesTo(node.plane);
    if (distances.least > kCutMargin) {
      ref = node.children[0];
      continue;
    }
    if (!(distances.most < -kCutMargin) && !liesInSolid(nodes, node.children[0], cut)) return false;
    ref = node.children[1];
  }
  return ref == static_cast<HullRef>(Contents::Solid);
}

}  // namespace

Shadows::Shadows(const Tree& tree, Vec3 viewpoint)
    : tree_(kProvable.contains(viewpoint) ? tree : Tree{}), viewpoint_(viewpoint) {}

void Shadows::note(const Sweep& stopped) {
  const float distance = glm::dot(stopped.normal, stopped.end - viewpoint_) - kCutDepth;
  towardsCut_ = distance < 0 ? -stopped.normal : stopped.normal;
  distanceToCut_ = std::abs(distance);
}

inline std::optional<float> Shadows::shareToCut(Vec3 point) const {
  const float distance = glm::dot(towardsCut_, point - viewpoint_);
  if (!(distanceToCut_ > kCutMargin && distance > distanceToCut_ + kCutMargin)) return std::nullopt;
  return distanceToCut_ / distance;
}

bool Shadows::hides(Vec3 point) const {
  const std::optional<float> share = shareToCut(point);
  return share && kProvable.contains(point) &&
         liesInSolid(tree_.nodes, tree_.root, PointCut{viewpoint_ + (point - viewpoint_) * *share});
}

bool Shadows::cutHides(const Bounds& box) const {
  BoxCut cut;
  for (std::size_t corner = 0; corner < 8; ++corner) {
    const Vec3 point = glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4));
    const std::optional<float> share = shareToCut(point);
    if (!share) return false;
    const Vec3 drawn = viewpoint_ + (point - viewpoint_) * *share;
    cut.bounds.add(drawn);
    cut.corners[0][corner] = drawn.x;
    cut.corners[1][corner] = drawn.y;
    cut.corners[2][corner] = drawn.z;
  }
  return liesInSolid(tree_.nodes, tree_.root, cut);
}

bool Shadows::hides(const Bounds& box) {
  if (!kProvable.contains(box.low) || !kProvable.contains(box.high) || box.contains(viewpoint_)) return false;
  if (cutHides(box)) return true;
  const auto nextWallHides = [&](Vec3 from, Vec3 to) -> std::optional<bool> {
    Sweep sweep = tree_.sweep(from, to);
    if (!sweep.blocked()) return std::nullopt;
    sweep.end = from + (to - from) * sweep.fraction;
    note(sweep);
    return cutHides(box);
  };
  const std::optional<bool> byNearest = nextWallHides(viewpoint_, box.centre());
  return byNearest && (*byNearest || nextWallHides(box.centre(), viewpoint_).value_or(false));
}

}  // namespace nodescope
