#pragma once

#include <string>

#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

/// What keeps the player's box from going on.
struct Obstacle {
  enum class Kind : std::uint8_t { None, Clip, Wall, Corner, Opening, Ledge, LowCeiling, Ladder, Slope, Gap, Prop };

  Kind kind = Kind::None;
  Vec3 at{0};        ///< On its face, at the height of the floor before it.
  EntityId entity;   ///< None for the world.
  float height = 0;  ///< Of a ledge or a ceiling, or the depth of a fall.
  std::string prop;  ///< A static prop's model, in the map's own bytes.

  bool isSolid() const { return kind != Kind::None && kind != Kind::Gap; }
};

/// What a player who stands at `feet` meets within `reach` on the way to `target`.
Obstacle obstacleAhead(const Space& space, Vec3 feet, Vec3 target, float reach = 3 * kHalfWidth);
/// What a crouching player's box has hit: a clip brush, a prop, a slope, or else a wall.
Obstacle obstacleHit(const Space& space, const Sweep& hit);

/// "a clip brush at 8 0 0", "a ledge 64 high". It is fit to show.
std::string describeObstacle(const Space& space, const Obstacle& obstacle);
/// For scripts: "clip", "ledge".
std::string_view nameOf(Obstacle::Kind kind);

}  // namespace nodescope::navmesh
