#pragma once

#include <span>
#include <vector>

#include "core/level/collision/tree_sweep.h"

namespace nodescope::navmesh {

/// Boxes in nested groups, so that one wall can hide many at once.
class BoxTree {
 public:
  explicit BoxTree(std::span<const Bounds> boxes);

  /// For each box, whether it is empty or `Shadows` can prove it hidden.
  std::vector<bool> hiddenFrom(const Tree& walls, Vec3 viewpoint) const;

 private:
  /// They lie depth first, each followed by its parts.
  struct Group {
    Bounds bounds;
    std::uint32_t next = 0;  ///< The first that is not one of its parts.
    std::uint32_t box = 0;   ///< If it has no parts.
  };

  void addGroup(std::span<const Bounds> boxes, std::span<std::uint32_t> members);

  std::size_t boxCount_;
  std::vector<Group> groups_;
};

}  // namespace nodescope::navmesh
