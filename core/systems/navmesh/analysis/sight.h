#pragma once

#include "core/level/collision/shadows.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

/// A hiding spot, as one end of many lines.
struct Lookout {
  std::uint32_t spot = 0;
  Vec3 eye{0};
  std::vector<bool> hiddenAreas;  ///< Those to which every line runs through the world's solid.
};

inline bool isBuried(const Space& space, Vec3 point) {
  return space.walls().contentsAt(point) == Contents::Solid;
}

/// Lines that share one end. The wall that stopped the last one mostly spares the next its sweep.
class Sight {
 public:
  Sight(const Space& space, Vec3 viewpoint) : space_(space), viewpoint_(viewpoint), shadows_(space.walls(), viewpoint) {}

  /// The same as `Sweep::clear` of the line from the viewpoint.
  bool reaches(Vec3 point) { return !shadows_.hides(point) && glance(viewpoint_, point).clear(); }
  /// The same as `Space::isClear`, provided that the line's start is not buried.
  bool isClearTo(Vec3 point) { return !shadows_.hides(point) && glance(viewpoint_, point).fraction == 1; }
  bool isClearFrom(Vec3 point) { return !shadows_.hides(point) && glance(point, viewpoint_).fraction == 1; }

 private:
  Sweep glance(Vec3 from, Vec3 to) {
    const Sweep sweep = space_.glance(from, to);
    if (sweep.blocked()) shadows_.note(sweep);
    return sweep;
  }

  const Space& space_;
  Vec3 viewpoint_;
  Shadows shadows_;
};

}  // namespace nodescope::navmesh
