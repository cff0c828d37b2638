#pragma once

#include "core/level/entity.h"

namespace nodescope {

inline constexpr Bounds kPointBox{Vec3{0}, Vec3{0}};

/// What a moving line or box met, in either engine. One that starts in solid goes on in GoldSrc, and stays at its start
/// in Source.
struct Sweep {
  float fraction = 1;  ///< Of the way.
  bool startSolid = false;
  bool allSolid = true;  ///< It never left solid.
  Vec3 end{};
  Vec3 normal{0};   ///< Of the plane that was hit.
  EntityId entity;  ///< What was hit or started in; none if the way was clear.

  bool blocked() const { return fraction < 1; }
  bool clear() const { return !startSolid && fraction == 1; }
};

}  // namespace nodescope
