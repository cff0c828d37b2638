#pragma once

#include "core/level/collision/brush_world.h"
#include "core/systems/waypoints/hulls.h"

namespace nodescope::waypoints {

/// Links are tested without brush entities, since doors open. Nodes do land on them.
inline constexpr ContentsMask kStaticMask =
    contents::kSolid | contents::kWindow | contents::kGrate | contents::kNpcClip;
inline constexpr ContentsMask kDropMask = kStaticMask | contents::kMoveable;
inline constexpr float kStepHeight = 18;

/// All that the tests of a build depend on.
struct BuildSite {
  BrushWorld world;
  Game game = Game::HalfLife2;
  std::vector<Hull> hulls;

  Vec3 position(const Node& node, std::size_t hull) const { return standingPosition(node, hulls, hull); }
};

}  // namespace nodescope::waypoints
