#pragma once

#include "core/collision/collision_world.h"

namespace nodescope {

enum class SightOutcome : std::uint8_t { Clear, ThroughEntity, StartsInSolid, Blocked };

struct Sight {
  SightOutcome outcome = SightOutcome::Clear;
  Sweep there;
  Sweep back;  ///< Swept only when an entity was in the way.

  bool links() const { return outcome == SightOutcome::Clear || outcome == SightOutcome::ThroughEntity; }
  EntityId linkEntity() const { return outcome == SightOutcome::ThroughEntity ? there.entity : EntityId{}; }
};

/// The test for an initial link.
inline Sight testSight(const CollisionWorld& world, Vec3 from, Vec3 to) {
  Sight sight{SightOutcome::Clear, world.sight(from, to)};
  if (sight.there.startSolid) {
    sight.outcome = SightOutcome::StartsInSolid;
  } else if (sight.there.fraction < 1) {
    sight.outcome = SightOutcome::Blocked;
    if (sight.there.entity != kWorldEntity) {
      sight.back = world.sight(to, from);
      if (sight.back.entity == sight.there.entity) sight.outcome = SightOutcome::ThroughEntity;
    }
  }
  return sight;
}

}  // namespace nodescope
