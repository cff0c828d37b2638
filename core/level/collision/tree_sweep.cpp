#include "core/level/collision/tree_sweep.h"

#include "core/level/collision/point_sweep.h"

namespace nodescope {

bool Tree::isWellInSolid(const Vec3& point) const {
  constexpr float kMargin = 0.25F;
  HullRef ref = root;
  while (ref >= 0) {
    const float distance = nodes[ref].plane.distanceTo(point);
    if (std::abs(distance) < kMargin) return false;
    ref = childAt(nodes[ref], distance);
  }
  return ref == static_cast<HullRef>(Contents::Solid);
}

Sweep Tree::sweep(const Vec3& start, const Vec3& end) const {
  const PointSweep<AnyPath> run(*this, {}, start, end);
  Sweep result{run.fraction, run.startSolid, run.allSolid};
  if (run.plane != nullptr) result.normal = run.fromBehind ? -run.plane->normal : run.plane->normal;
  return result;
}

}  // namespace nodescope
