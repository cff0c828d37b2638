#pragma once

#include "core/model/navigation_system.h"

/// What a picture without a camera must hold.
namespace nodescope {

/// The nodes and the monsters, with some room around each. A box around them all would waste its corners in
/// perspective.
std::vector<Vec3> outlineOfWhole(const NavigationSystem& system);

/// A part of the map to move in on.
struct CloseUp {
  std::vector<Vec3> outline;  ///< Empty if there is none.
  std::optional<float> yaw;   ///< The direction to look in, if one shows it best.
  float cutHeight = std::numeric_limits<float>::max();
};

/// With the room around it.
CloseUp closeUpOf(const Bounds& bounds);

/// Of its drawing. A walk is seen from the side, and if it stops early, without the rest of its link.
CloseUp closeUpOf(const Answer& answer);

/// A plan's cut is there to take roofs away. Monsters above it are brought down to it, which a plan does not show.
Overlay withMonstersUnder(float cutHeight, Overlay overlay);

}  // namespace nodescope
