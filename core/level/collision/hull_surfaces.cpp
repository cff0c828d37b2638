#include "core/level/collision/hull_surfaces.h"

#include "core/base/math/convex_solid.h"
#include "core/level/cell_tree.h"

namespace nodescope {
namespace {

/// Copies the part of a body's tree that divides the region, with its planes moved into the world.
class TreeCopier {
 public:
  TreeCopier(const CollisionWorld::Body& body, ClipHull hull, Vec3 offset, const Bounds& region)
      : body_(body),
        source_(body.trees[static_cast<std::size_t>(hull)]),
        offset_(offset),
        region_(ConvexSolid::fromBounds(region)) {}

  CellTree copy() && {
    tree_.root = copyFrom(source_.root);
    return std::move(tree_);
  }

 private:
  std::int32_t copyFrom(HullRef ref) {
    while (ref >= 0) {
      const HullNode& node = source_.nodes[ref];
      const ExactPlane plane = body_.planeInWorld(node.plane, offset_);
      const Side side = region_.side(plane);
      if (side == Side::Both) {
        const std::array children{copyFrom(node.children[0]), copyFrom(node.children[1])};
        tree_.nodes.push_back({plane, children});
        return static_cast<std::int32_t>(tree_.nodes.size() - 1);
      }
      ref = node.children[side == Side::Back ? 1 : 0];
    }
    return tree_.addLeaf(static_cast<Contents>(ref));
  }

  const CollisionWorld::Body& body_;
  Tree source_;
  Vec3 offset_;
  ConvexSolid region_;
  CellTree tree_;
};

}  // namespace

std::vector<HullSurface> findHullSurfaces(const CollisionWorld& world, const Bounds& box, const Bounds& region,
                                          SweepFilter filter) {
  std::vector<HullSurface> surfaces;
  const ClipHull hull = clipHullFor(box);
  const auto addBody = [&](const CollisionWorld::Body& body) {
    const CellTree tree = TreeCopier(body, hull, clipHullBox(hull).low - box.low + body.placed.origin, region).copy();
    tree.forEachBorder(region, [&](std::size_t front, std::size_t back, const Winding& border, const Exact3& normal) {
      const bool solidBehind = tree.leaves[back] == Contents::Solid;
      if (solidBehind == (tree.leaves[front] == Contents::Solid)) return;
      surfaces.push_back({{border.begin(), border.end()}, solidBehind ? normal : -normal});
    });
  };
  addBody(world.world());
  for (const CollisionWorld::Body& body : world.solids()) {
    if (body.blocks(filter) && body.placed.reach.touches(region.grown(72))) addBody(body);
  }
  return surfaces;
}

}  // namespace nodescope
