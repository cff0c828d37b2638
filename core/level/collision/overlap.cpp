#include "core/level/collision/overlap.h"

#include <algorithm>

#include "core/base/math/convex_solid.h"

namespace nodescope {
namespace {

using Body = CollisionWorld::Body;

bool reachesSolid(const Body& body, HullRef ref, const ConvexSolid& solid) {
  if (solid.empty()) return false;
  while (ref >= 0) {
    const HullNode& node = body.trees[0].nodes[ref];
    const ExactPlane plane = body.planeInWorld(node.plane, body.placed.origin);
    const Side side = solid.side(plane);
    if (side == Side::Both) {
      return reachesSolid(body, node.children[0], solid.behind(plane.flipped())) ||
             reachesSolid(body, node.children[1], solid.behind(plane));
    }
    ref = node.children[side == Side::Back ? 1 : 0];
  }
  // Sky lets lines through, but it is a wall to every box.
  return ref == static_cast<HullRef>(Contents::Solid) || ref == static_cast<HullRef>(Contents::Sky);
}

}  // namespace

bool overlapsVisibleSolid(const CollisionWorld& world, const Bounds& box, SweepFilter filter) {
  const ConvexSolid solid = ConvexSolid::fromBounds(box);
  const auto overlaps = [&](const Body& body) { return reachesSolid(body, body.trees[0].root, solid); };
  return overlaps(world.world()) || std::ranges::any_of(world.solids(), [&](const Body& body) {
           return body.blocks(filter) && body.placed.reach.touches(box) && overlaps(body);
         });
}

}  // namespace nodescope
