#pragma once

#include "core/base/io/bytes.h"
#include "core/base/math/strong_id.h"
#include "core/level/hull_tree.h"

#include <span>
#include <vector>

namespace nodescope {

/// A leaf of the world's tree. Leaf 0 is all that is solid.
using LeafId = StrongId<struct LeafTag>;

/// Which leaves of a GoldSrc map can potentially be seen from which.
class Visibility {
 public:
  /// As the file has them: a negative child c is leaf -1 - c. The indices are the loader's to check.
  using Children = std::array<std::int16_t, 2>;

  Visibility(std::vector<Children> tree, std::vector<std::int32_t> rowOffsets, Bytes rows)
      : tree_(std::move(tree)), rowOffsets_(std::move(rowOffsets)), rows_(std::move(rows)) {}

  /// `nodes` and `root` are the level's, for its world's point hull.
  LeafId leafAt(std::span<const HullNode> nodes, HullRef root, Vec3 point) const;
  /// By leaf. A leaf without a row sees everything, as in the game.
  std::vector<bool> seenFrom(LeafId leaf) const;

 private:
  std::vector<Children> tree_;
  std::vector<std::int32_t> rowOffsets_;
  Bytes rows_;
};

}  // namespace nodescope
