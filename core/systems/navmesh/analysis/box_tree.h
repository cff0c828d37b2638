#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/systems/navmesh/analysis/lookout.h"

namespace nodescope::navmesh {

/// Boxes in nested groups, so that one wall can hide many at once.
class BoxTree {
 public:
  explicit BoxTree(std::span<const Bounds> boxes);

  /// Visits the index of each box that is not empty or proved hidden, neighbour after neighbour. Those that lie
  /// beyond `range` are left out, and `visit` returns the range from then on.
  void forEachInSight(Lookout& lookout, float range, const std::function<float(std::size_t)>& visit) const;

 private:
  /// They lie depth first, each followed by its parts.
  struct Group {
    Bounds bounds;
    std::uint32_t next = 0;  ///< The first that is not one of its parts.
    std::uint32_t box = 0;   ///< If it has no parts.
  };

  void addGroup(std::span<const Bounds> boxes, std::span<std::uint32_t> members);

  std::vector<Group> groups_;
};

}  // namespace nodescope::navmesh
