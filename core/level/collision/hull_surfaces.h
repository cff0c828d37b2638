#pragma once

#include "core/level/collision/collision_world.h"

namespace nodescope {

struct HullSurface {
  std::vector<Vec3> corners;
  Vec3 normal{};  ///< Away from the solid.
};

/// Where, inside a region, the origin of a moving box meets solid.
std::vector<HullSurface> findHullSurfaces(const CollisionWorld& world, const Bounds& box, const Bounds& region,
                                          SweepFilter filter);

}  // namespace nodescope
