#pragma once

#include <memory>

#include "core/level/collision/collision_world.h"
#include "core/level/game_profile.h"

namespace nodescope {

/// A level as one game's graph builder finds it.
struct Site {
  Site(std::shared_ptr<const Level> loaded, GameProfile game);
  /// The same level with its models in other poses.
  Site(const Site& base, std::vector<PlacedModel> atStart, std::vector<PlacedModel> atBuild);

  std::shared_ptr<const Level> level;
  GameProfile profile;
  std::vector<std::string> notes;
  std::vector<PlacedModel> spawned;  ///< As the map starts.
  std::vector<PlacedModel> models;   ///< As the builder finds them, in the same order.
  CollisionWorld world;
  CollisionWorld worldAtStart;

  /// The entity that the game finds by a link's four characters, if any.
  EntityId entityWithModel(std::string_view model) const;
  /// Null for an entity without brushes.
  const PlacedModel* placed(EntityId entity) const;
};

}  // namespace nodescope
