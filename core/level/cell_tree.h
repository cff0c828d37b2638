#pragma once

#include <functional>

#include "core/base/math/winding.h"
#include "core/level/hull_tree.h"

namespace nodescope {

/// A hull's tree in a form whose leaves can be told apart, for working out the polygons between them.
struct CellTree {
  struct Node {
    ExactPlane plane;
    std::array<std::int32_t, 2> children{};  ///< Front, back. A negative c is leaf -1 - c.
  };
  using PieceVisitor = std::function<void(std::size_t leaf, const Winding& piece)>;
  using BorderVisitor =
      std::function<void(std::size_t front, std::size_t back, const Winding& border, const Exact3& normal)>;

  std::vector<Node> nodes;
  std::vector<Contents> leaves;
  std::int32_t root = -1;

  static std::size_t leafIndex(std::int32_t child) { return static_cast<std::size_t>(-1 - child); }
  /// Returns it as a child.
  std::int32_t addLeaf(Contents contents) {
    leaves.push_back(contents);
    return -static_cast<std::int32_t>(leaves.size());
  }
  std::size_t leafAt(const Exact3& point) const;
  /// Cuts a polygon into the leaves below `child` that it touches on the side that `facing` points to.
  void distribute(std::int32_t child, const Winding& winding, const Exact3& facing, const PieceVisitor& visit) const;
  /// Visits every polygon within the bounds at which two leaves meet.
  void forEachBorder(const Bounds& bounds, const BorderVisitor& visit) const;
};

}  // namespace nodescope
