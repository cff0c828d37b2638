#pragma once

#include <map>
#include <optional>

#include "core/level/level.h"

namespace nodescope {

/// The node entities that differ from the map's. An id within the level's entities replaces that entity, or deletes it
/// if the value is empty. Higher ids are added nodes, which come after all others in the order of their ids.
using NodeChanges = std::map<EntityId, std::optional<Entity>>;

/// An id that neither the level nor the changes use.
EntityId unusedId(const Level& level, const NodeChanges& changes);
/// Null if it is deleted or has never been.
const Entity* editedEntity(const Level& level, const NodeChanges& changes, EntityId id);

/// One of Half-Life's two classes of node.
bool isNodeEntity(const Entity& entity);
Entity movedTo(Entity node, Vec3 origin);
Entity newNode(Vec3 origin);
/// On the grid in x and y, and whole in z.
Vec3 snapped(Vec3 point, float grid);

}  // namespace nodescope
