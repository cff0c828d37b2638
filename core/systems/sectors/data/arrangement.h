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

  bool operator==(const Placement&) const = default;
};

/// A link placed by hand. With a body, the points are in that body's own space.
struct Hint {
  LinkKind kind = LinkKind::Jump;
  std::vector<Exact3> takeOffs;
  Exact3 landing{0};
  bool bothWays = false;
  std::optional<BodyIndex> body;
};

/// What the user has done to a link that the build finds. With a body, the points are in that body's own space.
struct LinkEdit {
  LinkKind kind = LinkKind::Jump;
  bool throughPortal = false;
  Exact3 start{0};  ///< Of the link as it was found, or the right end of its portal.
  Exact3 end{0};    ///< Likewise, or the left end.
  std::optional<BodyIndex> body;
  std::optional<std::vector<Atom>> atoms;  ///< None if the link is deleted.
};

/// A scene with all that the user has added and moved.
struct Arrangement {
  std::shared_ptr<const Scene> scene;
  std::vector<std::shared_ptr<const Body>> vehicles;
  std::map<BodyIndex, std::shared_ptr<const Body>> replaced;  ///< Those that were made vehicles, or taken out.
  std::map<BodyIndex, Placement> placements;
  std::map<std::uint32_t, Hint> hints;  ///< By number, which a hint keeps when others are removed.
  std::map<std::uint32_t, LinkEdit> linkEdits;

  BodyIndex bodyCount() const { return static_cast<BodyIndex>(scene->bodies.size() + vehicles.size()); }
  const Body& body(BodyIndex index) const;
  Placement placementOf(BodyIndex index) const;
  Pose poseOf(BodyIndex index) const;
  Pose poseOf(BodyIndex index, const Placement& placement) const;
  /// No turn and no shift for the world, or for no body.
  Pose spaceOf(std::optional<BodyIndex> index) const { return index ? poseOf(*index) : Pose{}; }
  Bounds boundsOf(BodyIndex index) const { return poseOf(index).toWorld(body(index).bounds); }
  /// Every body's facets, where they now are.
  Soup assemble() const;

  void addHint(Hint hint);
  /// One without a title is called by its number.
  BodyIndex addVehicle(Body vehicle);
  /// It stands on the point, and comes with a jump hint from both sides and the back onto its bed.
  BodyIndex addTruck(const Exact3& ground, double yaw);
  /// One that the user has placed is gone, and one of the scene's is what it was. Its hints go too.
  void removeVehicle(BodyIndex index);
  /// It keeps its place and its hints, but no longer has faces, so that the ground under it is whole.
  void hollow(BodyIndex index);
};

}  // namespace nodescope::sectors
