#include "core/systems/navmesh/analysis/lookout.h"

namespace nodescope::navmesh {

bool Lookout::reaches(Vec3 point) {
  if (shadows_.hides(point)) return false;
  const Sweep line = space_.glance(viewpoint_, point);
  if (line.blocked()) shadows_.hidesBehind(line, point);
  return line.clear();
}

Seen Lookout::look(Vec3 from, Vec3 to, Vec3 farEnd) {
  if (shadows_.hides(farEnd)) return Seen::Shadowed;
  const Sweep line = space_.glance(from, to);
  if (line.fraction == 1) return Seen::Yes;
  return shadows_.hidesBehind(line, farEnd) ? Seen::Shadowed : Seen::No;
}

bool Lookout::hides(const Bounds& box) {
  if (space_.walls().brushesOf(kWorldEntity) == nullptr || box.contains(viewpoint_)) return false;
  if (shadows_.hides(box)) return true;
  const Sweep line = space_.glance(viewpoint_, box.centre());
  return line.blocked() && shadows_.hidesBehind(line, box);
}

}  // namespace nodescope::navmesh
