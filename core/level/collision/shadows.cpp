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

/// The first share of a segment, between two given ones, at which it is in the open or within the margin of that.
std::optional<float> firstNearTheOpen(const HullNode* nodes, HullRef ref, const Vec3& a, const Vec3& b, Extent shares) {
  while (ref >= 0) {
    const HullNode& node = nodes[ref];
    const float atA = node.plane.distanceTo(a);
    const float rise = node.plane.distanceTo(b) - atA;
    const float first = atA + rise * shares.least;
    const float last = atA + rise * shares.most;
    if (std::min(first, last) > kCutMargin) {
      ref = node.children[0];
    } else if (std::max(first, last) < -kCutMargin) {
      ref = node.children[1];
    } else {
      const auto shareAt = [&](float distance, float ifParallel) {
        return rise == 0 ? ifParallel : std::clamp((distance - atA) / rise, shares.least, shares.most);
      };
      const std::size_t firstSide = rise < 0 ? 0 : 1;
      const float beyond = rise < 0 ? -kCutMargin : kCutMargin;
      const Extent second{shareAt(-beyond, shares.least), shares.most};
      const std::optional<float> found =
          firstNearTheOpen(nodes, node.children[firstSide], a, b, {shares.least, shareAt(beyond, shares.most)});
      // The two sides overlap by the margin, so the second may have an earlier one.
      if (found) return std::min(*found, second.least);
      ref = node.children[1 - firstSide];
      shares = second;
    }
  }
  return ref == static_cast<HullRef>(Contents::Solid) ? std::nullopt : std::optional(shares.least);
}

}  // namespace

std::optional<Shadows::Cut> Shadows::cutUnder(const Sweep& stopped) const {
  const Walls::Body* body = walls_.brushesOf(stopped.entity);
  const float distance = glm::dot(stopped.normal, stopped.end - viewpoint_) - kCutDepth;
  if (body == nullptr || !(std::abs(distance) > kCutMargin) || !kProvable.contains(viewpoint_) ||
      !kProvable.contains(body->placed.origin))
    return std::nullopt;
  return Cut{body, viewpoint_, distance < 0 ? -stopped.normal : stopped.normal, std::abs(distance)};
}

void Shadows::putFirst(Cut cut, std::size_t replaced) {
  for (; replaced > 0; --replaced) cuts_[replaced] = cuts_[replaced - 1];
  cuts_[0] = cut;
}

inline std::optional<Vec3> Shadows::Cut::crossing(Vec3 point) const {
  const float whole = glm::dot(normal, point - viewpoint);
  if (!(whole > distance + kCutMargin)) return std::nullopt;
  const Vec3 crossed = viewpoint + (point - viewpoint) * (distance / whole);
  // The engine does not try an entity beyond its reach.
  if (body->placed.entity != kWorldEntity && !body->placed.reach.contains(crossed)) return std::nullopt;
  return body->toLocal(crossed, body->placed.origin);
}

bool Shadows::Cut::hides(Vec3 point) const {
  const std::optional<Vec3> crossed = crossing(point);
  return crossed && liesInSolid(body->trees[0].nodes, body->trees[0].root, PointCut{*crossed}) &&
         kProvable.contains(point);
}

float Shadows::hiddenShareOf(Vec3 from, Vec3 to) const {
  const Cut& cut = cuts_.front();
  if (cut.body == nullptr || !kProvable.contains(from) || !kProvable.contains(to)) return 0;
  const std::optional<Vec3> a = cut.crossing(from);
  const std::optional<Vec3> b = cut.crossing(to);
  if (!a || !b) return 0;
  const Tree& tree = cut.body->trees[0];
  const std::optional<float> share = firstNearTheOpen(tree.nodes, tree.root, *a, *b, {0, 1});
  if (!share) return 1;
  // In perspective, the share along the cut is not that of the way.
  const float nearer = *share * glm::dot(cut.normal, from - viewpoint_);
  return nearer / (nearer + (1 - *share) * glm::dot(cut.normal, to - viewpoint_));
}

bool Shadows::Cut::hides(const Bounds& box) const {
  BoxCut cut;
  for (std::size_t corner = 0; corner < 8; ++corner) {
    const std::optional<Vec3> crossed =
        crossing(glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4)));
    if (!crossed) return false;
    cut.bounds.add(*crossed);
    cut.corners[0][corner] = crossed->x;
    cut.corners[1][corner] = crossed->y;
    cut.corners[2][corner] = crossed->z;
  }
  return liesInSolid(body->trees[0].nodes, body->trees[0].root, cut) && kProvable.contains(box.low) &&
         kProvable.contains(box.high);
}

}  // namespace nodescope
