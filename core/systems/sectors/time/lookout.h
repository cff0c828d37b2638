#pragma once

#include "core/systems/sectors/time/plan.h"

namespace nodescope::sectors {

/// Watches for objects that would run an actor over.
class Lookout {
 public:
  /// The map must outlive it. An object that has run into the actor already is ignored, so that it can get out.
  Lookout(const SectorMap& map, const Actor& actor, const Exact3& place, std::vector<Sighting> sightings);

  /// From `elapsed` seconds into the plan on.
  bool seesCollision(const Plan& plan, double elapsed = 0) const;

 private:
  bool isInside(const Sighting& object, const Exact3& place, double seconds) const;

  const SectorMap& map_;
  double radius_;
  std::vector<Sighting> sightings_;
};

}  // namespace nodescope::sectors
