#pragma once

#include "core/level/collision/sweep.h"
#include "core/level/hull_tree.h"

namespace nodescope {

/// The child on one side of a node's plane. The hint makes the compiler branch: successive sweeps mostly go the same
/// way, so a foreseen branch is much quicker than waiting for the distance.
inline HullRef childAt(const HullNode& node, float distance) {
  if (distance < 0) [[unlikely]] {
    return node.children[1];
  }
  return node.children[0];
}

/// What sweeps along a line find, in either direction.
enum class Passing : std::uint8_t {
  Clear,
  Blocked,
  Grazes,  ///< It comes so near to solid that each sweep's last bits decide.
};

/// One hull of one model.
struct Tree {
  const HullNode* nodes = nullptr;
  HullRef root = static_cast<HullRef>(Contents::Empty);

  Contents contentsAt(const Vec3& point) const {
    HullRef ref = root;
    while (ref >= 0) ref = childAt(nodes[ref], nodes[ref].plane.distanceTo(point));
    return static_cast<Contents>(ref);
  }

  /// Whether a point is in solid, and so far from every plane on the way there that any sweep over it must notice.
  bool isWellInSolid(const Vec3& point) const;
  Passing passing(const Vec3& a, const Vec3& b) const;
  /// Sweeps a point as the engine does, to the last bit. It leaves `end` and `entity` to the caller.
  Sweep sweep(const Vec3& start, const Vec3& end) const;
  /// The same, but quicker for a line through many leaves.
  Sweep sweepFar(const Vec3& start, const Vec3& end) const;
};

}  // namespace nodescope
