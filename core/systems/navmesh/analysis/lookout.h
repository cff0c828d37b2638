#pragma once

#include "core/level/collision/shadows.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

enum class Seen : std::uint8_t {
  Yes,
  No,
  Shadowed,  ///< Nor is any point within `Shadows::kLeeway`.
};

/// Lines that share one end. The walls that stopped the last ones mostly spare the next its sweep.
class Lookout {
 public:
  Lookout(const Space& space, Vec3 viewpoint)
      : space_(space), viewpoint_(viewpoint), shadows_(space.walls(), viewpoint) {}

  Vec3 viewpoint() const { return viewpoint_; }
  /// A little short, so that no point in the box comes out nearer by rounding.
  float distanceTo(const Bounds& box) const {
    return glm::distance(glm::clamp(viewpoint_, box.low, box.high), viewpoint_) - 1;
  }
  /// The same as `Sweep::clear` of the line from the viewpoint.
  bool reaches(Vec3 point);
  /// These two say yes just when `Space::isClear` does, provided that no wall may bury the line's start.
  Seen lookAt(Vec3 point) { return look(viewpoint_, point, point); }
  Seen lookFrom(Vec3 point) { return look(point, viewpoint_, point); }
  /// Whether every line between the viewpoint and a box runs through a wall. It may say no to be safe.
  bool hides(const Bounds& box);
  /// The same at little cost, and so more often no.
  bool lastWallHides(const Bounds& box) const { return shadows_.lastWallHides(box); }
  float hiddenShareOf(Vec3 from, Vec3 to) const { return shadows_.hiddenShareOf(from, to); }

 private:
  Seen look(Vec3 from, Vec3 to, Vec3 farEnd);

  const Space& space_;
  Vec3 viewpoint_;
  Shadows shadows_;
};

}  // namespace nodescope::navmesh
