#pragma once

#include <optional>

#include "core/level/collision/collision_world.h"

namespace nodescope {

inline constexpr float kStepHeight = 18;

enum class StepOutcome : std::uint8_t {
  Moved,
  Blocked,  ///< The box is in solid at the new spot.
  Drop,     ///< No floor within a step's height below.
  NoFloor,  ///< The box stands, but its centre or a corner hangs in the air.
  LeavesWater,
};

struct Step {
  StepOutcome outcome = StepOutcome::Moved;
  Vec3 origin{};       ///< Where the box is, or where it failed to be.
  EntityId blocker;    ///< For Blocked.
  Vec3 unsupported{};  ///< For NoFloor: the point of the box's bottom that hangs.
};

/// Several steps in a row.
struct Steps {
  Step last;  ///< The one that failed, or else the final one.
  int count = 0;
};

enum class FloorCheck : std::uint8_t { Made, Skipped };

/// Moves a box by a level vector, as the engine moves a monster. Nothing is swept sideways.
Step walkStep(const CollisionWorld& world, const Bounds& box, Vec3 origin, Vec2 move, SweepFilter filter,
              FloorCheck check = FloorCheck::Made);
/// Whether all steps into a flat region keep their height, given that one of them does. It may say no to be safe.
bool stepsAlike(const CollisionWorld& world, const Bounds& box, const Bounds& spots, SweepFilter filter,
                FloorCheck check);
/// Where a box lands that falls by at most `height`. Doors and breakables catch it, and monster clips do not.
std::optional<Vec3> landingBelow(const CollisionWorld& world, const Bounds& box, Vec3 origin, float height);
Step swimStep(const CollisionWorld& world, const Bounds& box, Vec3 origin, Vec2 move);

}  // namespace nodescope
