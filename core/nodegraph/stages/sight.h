#pragma once

#include <optional>

#include "core/level/collision/collision_world.h"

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
Sight testSight(const CollisionWorld& world, Vec3 from, Vec3 to);
/// The same for both directions, with fewer sweeps: nothing for no link, else the link entity, which may be none.
std::array<std::optional<EntityId>, 2> testSightBothWays(const CollisionWorld& world, Vec3 a, Vec3 b);

}  // namespace nodescope
