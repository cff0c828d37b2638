#pragma once

#include "core/level/entity.h"
#include "core/level/hull_tree.h"

namespace nodescope {

struct Sweep {
  float fraction = 1;
  bool startSolid = false;
  bool allSolid = true;
  Vec3 end{};
  Vec3 normal{0};   ///< Of the plane that was hit.
  EntityId entity;  ///< What was hit or started in; none if the way was clear.

  bool clear() const { return !startSolid && fraction == 1; }
};

/// One hull of one model.
struct Tree {
  const HullNode* nodes = nullptr;
  HullRef root = static_cast<HullRef>(Contents::Empty);

  Contents contentsAt(const Vec3& point) const {
    HullRef ref = root;
    while (ref >= 0) ref = nodes[ref].children[nodes[ref].plane.distanceTo(point) < 0 ? 1 : 0];
    return static_cast<Contents>(ref);
  }

  /// Sweeps a point as the engine does, to the last bit. It leaves `end` and `entity` to the caller.
  Sweep sweep(const Vec3& start, const Vec3& end) const;
};

}  // namespace nodescope
