#pragma once

#include "core/level/world/site.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// How far a land node falls at most.
inline constexpr float kLongestFall = 384;

/// Nothing if the entity is not a node. It need not be in the level, which lets an editor try changes.
std::optional<PlacedNode> placeNode(const Site& site, EntityId id, const Entity& entity);
/// Every node of the map in entity order, including those beyond the game's limit.
std::vector<PlacedNode> placeNodes(const Site& site);

}  // namespace nodescope
