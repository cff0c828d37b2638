#pragma once

#include "core/agents/species.h"
#include "core/nodegraph/stages/walk.h"

namespace nodescope {

enum class MoveOutcome : std::uint8_t { Clear, Blocked, WrongHeight };

/// The game skips its test of height when the goal is an entity that is not on the ground, as a script is.
enum class HeightTest : std::uint8_t { Applies, Skipped };

/// The game's one test of whether a monster can go straight from one point to another.
struct LocalMove {
  MoveOutcome outcome = MoveOutcome::Clear;
  float distance = 0;  ///< How far it got, if it was blocked.
  Step last;           ///< The step that failed, or else the final one. A flight is one step.

  bool clear() const { return outcome == MoveOutcome::Clear; }
  /// An edge or a drop counts as the world. None unless it was blocked.
  EntityId blocker() const {
    return outcome != MoveOutcome::Blocked ? EntityId{} : last.blocker ? last.blocker : kWorldEntity;
  }
};

/// Tries ways for one monster, without moving it. It refers to the world.
class Scout {
 public:
  Scout(const CollisionWorld& world, const Species& species, HeadingRule heading);

  LocalMove tryMove(Vec3 from, Vec3 to, HeightTest height) const;
  /// The first point beside, above or below an obstacle from which both legs are clear.
  std::optional<Vec3> findApex(Vec3 from, Vec3 to, float blockedAt, HeightTest height) const;

 private:
  LocalMove tryFlight(Vec3 from, Vec3 to) const;

  const CollisionWorld& world_;
  Bounds box_;
  SweepFilter filter_;
  Motion motion_;
  HeadingRule heading_;
};

}  // namespace nodescope
