#pragma once

#include "core/systems/navmesh/mesh.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

inline constexpr int kTicksPerSecond = 30;
inline constexpr float kTick = 1.0F / kTicksPerSecond;

/// The keys that a bot holds.
struct Intent {
  Vec2 heading{0};  ///< A unit vector, or zero.
  bool crouch = false;
  bool jump = false;
  const Ladder* ladder = nullptr;  ///< It holds on to this one when it touches it.
  float climb = 0;                 ///< From -1 to 1, on a ladder or in water.
};

/// A player's box under the game's kind of movement: gravity, steps, sliding along walls, ducking, ladders, swimming.
struct Body {
  Vec3 feet{0};
  Vec3 velocity{0};
  Stance stance = Stance::Standing;
  bool onGround = false;
  bool onLadder = false;

  void tick(const Space& space, const Intent& intent);
};

}  // namespace nodescope::navmesh
