#pragma once

#include "core/level/collision/tree_sweep.h"

namespace nodescope {

/// A tree, as far as it matters to the points in a box. A plane that the box lies wholly on one side of sends every
/// sweep in it the same way without touching the sweep's numbers, so leaving that plane out changes nothing.
class TreeRegion {
 public:
  /// Covers the rounding of cut points and distances, which is far smaller in any map that a game can run.
  static constexpr float kSlack = 0.5F;

  TreeRegion(const Tree& tree, const Bounds& region)
      : tree_(tree), centre_(region.centre()), half_(region.size() * 0.5F + kSlack) {}

  /// Adds to `pool` a smaller tree that gives the same contents and vertical sweeps, and returns its root.
  HullRef copyTo(std::vector<HullNode>& pool) const { return copy(tree_.root, pool); }
  /// Whether a sweep down between two heights, from the region's middle or higher, gives the same result everywhere.
  bool isLevel() const { return sweepAlike(tree_.root, tree_.root, centre_.z); }
  bool isSolid() const { return isSolid(tree_.root); }
  /// Whether nothing is solid, so that every sweep is clear.
  bool isVoid() const { return isVoid(tree_.root); }

 private:
  /// The first node at or below `ref` whose plane cuts the box, or else the leaf.
  HullRef firstCut(HullRef ref) const;
  HullRef copy(HullRef ref, std::vector<HullNode>& pool) const;
  bool isSolid(HullRef ref) const;
  bool isVoid(HullRef ref) const;
  bool sweepAlike(HullRef a, HullRef b, float lowestStart) const;
  TreeRegion between(float low, float high) const;

  Tree tree_;
  Vec3 centre_;
  Vec3 half_;
};

}  // namespace nodescope
