#pragma once

#include "core/model/editing/node_tools.h"
#include "core/systems/waypoints/build/build_site.h"

namespace nodescope::waypoints {

/// A mapper puts a node this far above the floor.
inline constexpr float kUsualNodeHeight = 8;

const NodeRules& nodeRulesOf(Game game);

/// Above every Node ID of the map, its edits and its stored graph, which may be null.
int unusedNodeId(const Level& level, const NodeChanges& changes, const Graph* stored);

/// As the build would place an entity's node. The entity must make one.
Node placeAlone(const BuildSite& site, const Entity& entity);
/// The first floor under a point; none if the point is in solid, or no floor is this near.
std::optional<float> floorBelow(const BuildSite& site, Vec3 point, float depth);
/// Where a node goes that is dragged to `to`. A ground node keeps its height above the floor, up steps and down drops.
Vec3 slideNode(const BuildSite& site, const Entity& node, Vec2 to);
/// Where a copy of a node goes: this far to a side that it can see, or for a climb node upwards.
Vec3 placeBeside(const BuildSite& site, const Entity& node, float distance);

}  // namespace nodescope::waypoints
