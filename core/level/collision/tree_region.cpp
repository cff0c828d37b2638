#include "core/level/collision/tree_region.h"

namespace nodescope {
namespace {

constexpr auto kSolidLeaf = static_cast<HullRef>(Contents::Solid);

/// Such a plane never cuts a vertical sweep, so it does not matter where both its sides are alike.
bool isUpright(const Plane& plane) {
  return plane.axis < 2 || (plane.axis == Plane::kSlanted && plane.normal.z == 0);
}

bool areEqual(const std::vector<HullNode>& pool, HullRef a, HullRef b) {
  if (a < 0 || b < 0) return a == b;
  const HullNode& first = pool[a];
  const HullNode& second = pool[b];
  return first.plane.normal == second.plane.normal && first.plane.distance == second.plane.distance &&
         first.plane.axis == second.plane.axis && areEqual(pool, first.children[0], second.children[0]) &&
         areEqual(pool, first.children[1], second.children[1]);
}

}  // namespace

inline HullRef TreeRegion::firstCut(HullRef ref) const {
  while (ref >= 0) {
    const HullNode& node = tree_.nodes[ref];
    const float distance = node.plane.distanceTo(centre_);
    const float reach =
        node.plane.axis < Plane::kSlanted ? half_[node.plane.axis] : glm::dot(glm::abs(node.plane.normal), half_);
    if (std::abs(distance) <= reach) break;
    ref = childAt(node, distance);
  }
  return ref;
}

HullRef TreeRegion::copy(HullRef ref, std::vector<HullNode>& pool) const {
  ref = firstCut(ref);
  if (ref < 0) return ref;
  const HullNode& node = tree_.nodes[ref];
  const std::size_t index = pool.size();
  pool.push_back(node);
  const std::array children{copy(node.children[0], pool), copy(node.children[1], pool)};
  if (isUpright(node.plane) && areEqual(pool, children[0], children[1])) {
    if (children[0] < 0) pool.resize(index);
    return children[0];
  }
  pool[index].children = children;
  return static_cast<HullRef>(index);
}

inline TreeRegion TreeRegion::between(float low, float high) const {
  TreeRegion slice = *this;
  slice.centre_.z = (low + high) / 2;
  slice.half_.z = (high - low) / 2;
  return slice;
}

bool TreeRegion::sweepAlike(HullRef a, HullRef b, float lowestStart) const {
  const bool same = a == b;
  a = firstCut(a);
  b = same ? a : firstCut(b);
  if (b >= 0 && isUpright(tree_.nodes[b].plane)) std::swap(a, b);
  if (a < 0) return b < 0 && (a == kSolidLeaf) == (b == kSolidLeaf);
  const auto& [plane, children] = tree_.nodes[a];
  if (isUpright(plane)) {
    if (a == b) return sweepAlike(children[0], children[1], lowestStart);
    return sweepAlike(children[0], b, lowestStart) && sweepAlike(children[1], b, lowestStart);
  }
  if (b < 0) return false;
  const HullNode& other = tree_.nodes[b];
  const float height = plane.distance;
  if (plane.axis != 2 || other.plane.axis != 2 || other.plane.distance != height) return false;
  if (!between(height - kSlack, centre_.z + half_.z).sweepAlike(children[0], other.children[0], lowestStart))
    return false;
  // What lies under a floor is never reached.
  const TreeRegion surface = between(height - kSlack, height + kSlack);
  if (height < lowestStart && surface.isSolid(children[1]) && (a == b || surface.isSolid(other.children[1])))
    return true;
  return between(centre_.z - half_.z, height + kSlack).sweepAlike(children[1], other.children[1], lowestStart);
}

bool TreeRegion::isSolid(HullRef ref) const {
  ref = firstCut(ref);
  return ref < 0 ? ref == kSolidLeaf : isSolid(tree_.nodes[ref].children[0]) && isSolid(tree_.nodes[ref].children[1]);
}

bool TreeRegion::isVoid(HullRef ref) const {
  ref = firstCut(ref);
  return ref < 0 ? ref != kSolidLeaf : isVoid(tree_.nodes[ref].children[0]) && isVoid(tree_.nodes[ref].children[1]);
}

}  // namespace nodescope
