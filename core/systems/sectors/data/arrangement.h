#pragma once

#include <map>

#include "core/systems/sectors/data/link.h"
#include "core/systems/sectors/scene/scene.h"

namespace nodescope::sectors {

/// What the user has done to an object.
struct Placement {
  Exact3 moved{0};
  double yaw = 0;  ///< About its middle, in degrees.
  bool overturned = false;
  std::optional<double> travelled;  ///< The share of its own travel; nothing for where the level has it.
};

/// A link placed by hand. With a body, the points are in that body's own space.
struct Hint {
  LinkKind kind = LinkKind::Jump;
  std::vector<Exact3> takeOffs;
  Exact3 landing{0};
  bool bothWays = false;
  std::optional<BodyIndex> body;
};

/// A scene with all that the user has added and moved.
struct Arrangement {
  std::shared_ptr<const Scene> scene;
  std::vector<std::shared_ptr<const Body>> vehicles;
  std::map<BodyIndex, Placement> placements;
  std::map<std::uint32_t, Hint> hints;  ///< By number, which a hint keeps when others are removed.

  BodyIndex bodyCount() const { return static_cast<BodyIndex>(scene->bodies.size() + vehicles.size()); }
  const Body& body(BodyIndex index) const {
    return index < scene->bodies.size() ? scene->bodies[index] : *vehicles[index - scene->bodies.size()];
  }
  Placement placementOf(BodyIndex index) const;
  Pose poseOf(BodyIndex index) const;
  Bounds boundsOf(BodyIndex index) const { return poseOf(index).toWorld(body(index).bounds); }
  /// Every body's facets, where they now are.
  Soup assemble() const;

  void addHint(Hint hint);
  /// It stands on the point, and comes with a jump hint from both sides and the back onto its bed.
  BodyIndex addVehicle(const Exact3& ground, double yaw);
};

}  // namespace nodescope::sectors
