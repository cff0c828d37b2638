#pragma once

#include "core/base/math/frame.h"
#include "core/level/entity.h"

namespace nodescope {

enum class Solidity : std::uint8_t {
  None,
  Brushes,      ///< Blocks sight; walks pass through it (doors, breakables).
  WorldBrush,   ///< Blocks sight and walks.
  MonsterClip,  ///< Blocks walks only.
  Box,          ///< Blocks sight with its bounding box (pushables).
  Creature,     ///< A box that blocks only living monsters: another monster, or a Xen plant.
};

/// What a model is to someone looking at the map.
enum class ModelRole : std::uint8_t { World, Wall, Door, Breakable, Mover, Liquid, Ladder, Decoration, Clip, Trigger };

/// A model where it stands when the graph is built.
struct PlacedModel {
  EntityId entity;
  std::size_t model = 0;
  ModelRole role = ModelRole::Wall;
  Solidity solidity = Solidity::None;
  std::int32_t contents = 0;  ///< A non-solid model's Contents; 0 if it has none.
  Vec3 origin{0};
  Vec3 angles{0};
  Bounds reach;        ///< The engine tries it only for moves that touch this box.
  bool moved = false;  ///< It has left its spawn pose, or is still under way.
  bool held = false;   ///< The user has posed it, and nothing moves it.

  /// For many points, build the Frame once instead.
  Vec3 toWorld(Vec3 local) const { return origin + Frame::fromAngles(angles).toWorld(local); }
};

}  // namespace nodescope
