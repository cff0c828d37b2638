#pragma once

#include "core/io/progress.h"
#include "core/level/hull_tree.h"
#include "core/level/map_source/brush.h"

namespace nodescope {

/// A tree whose leaves can still be told apart.
struct BrushTree {
  struct Node {
    ExactPlane plane;
    std::array<std::int32_t, 2> children{};  ///< Front, back. A negative c is leaf -1 - c.
  };
  std::vector<Node> nodes;
  std::vector<Contents> leaves;
  std::int32_t root = -1;

  static std::size_t leafIndex(std::int32_t child) { return static_cast<std::size_t>(-1 - child); }
  /// Appends the tree to a level's pool, without the nodes that divide nothing, and returns its root.
  HullRef store(std::vector<HullNode>& pool) const;
};

/// One hull of one model. Each brush is grown by the hull's box, with bevels so that slopes end where the box does.
/// Throws InputError, without a file name, if the tree would pass the limits.
BrushTree compileHull(std::span<const Brush> brushes, ClipHull hull, const Progress& progress);

}  // namespace nodescope
