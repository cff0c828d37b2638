#pragma once

#include "core/level/collision/collision_world.h"

namespace nodescope {

/// Whether any drawn solid (hull 0) reaches into a box. The engine never asks this; it tells walls from clip brushes.
bool overlapsVisibleSolid(const CollisionWorld& world, const Bounds& box, SweepFilter filter);

}  // namespace nodescope
