#include "core/level/cell_tree.h"

#include "core/base/math/convex_solid.h"

namespace nodescope {
namespace {

void visitBorders(const CellTree& tree, std::int32_t child, std::vector<ExactPlane>& walls,
                  const CellTree::BorderVisitor& visit) {
  if (child < 0) return;
  const CellTree::Node& node = tree.nodes[child];
  const Exact3& normal = node.plane.normal;
  Winding divider = windingOn(node.plane);
  for (const ExactPlane& wall : walls) divider = clipBehind(divider, wall);
  tree.distribute(node.children[0], divider, normal, [&](std::size_t front, const Winding& piece) {
    tree.distribute(node.children[1], piece, -normal,
                    [&](std::size_t back, const Winding& border) { visit(front, back, border, normal); });
  });
  for (std::size_t half = 0; half < 2; ++half) {
    walls.push_back(half == 0 ? node.plane.flipped() : node.plane);
    visitBorders(tree, node.children[half], walls, visit);
    walls.pop_back();
  }
}

}  // namespace

std::size_t CellTree::leafAt(const Exact3& point) const {
  std::int32_t child = root;
  while (child >= 0) child = nodes[child].children[nodes[child].plane.distanceTo(point) < 0 ? 1 : 0];
  return leafIndex(child);
}

void CellTree::distribute(std::int32_t child, const Winding& winding, const Exact3& facing,
                          const PieceVisitor& visit) const {
  if (winding.size() < 3) return;
  while (child >= 0) {
    const Node& node = nodes[child];
    const Side side = sideOf(winding, node.plane);
    if (side == Side::Both) {
      distribute(node.children[0], clipBehind(winding, node.plane.flipped()), facing, visit);
      distribute(node.children[1], clipBehind(winding, node.plane), facing, visit);
      return;
    }
    const bool front = side == Side::On ? glm::dot(facing, node.plane.normal) > 0 : side == Side::Front;
    child = node.children[front ? 0 : 1];
  }
  visit(leafIndex(child), winding);
}

void CellTree::forEachBorder(const Bounds& bounds, const BorderVisitor& visit) const {
  std::vector<ExactPlane> walls;
  for (const auto& facet : ConvexSolid::fromBounds(bounds).facets) walls.push_back(facet.plane);
  visitBorders(*this, root, walls, visit);
}

}  // namespace nodescope
