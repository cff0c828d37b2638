#include "core/model/editing/node_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace nodescope {

EntityId unusedId(const Level& level, const NodeChanges& changes) {
  return EntityId(std::max(level.entities.size(), changes.empty() ? 0 : changes.rbegin()->first.index() + 1));
}

const Entity* editedEntity(const Level& level, const NodeChanges& changes, EntityId id) {
  if (const auto change = changes.find(id); change != changes.end()) return change->second ? &*change->second : nullptr;
  return id && id.index() < level.entities.size() ? &level.entity(id) : nullptr;
}

bool isNodeEntity(const Entity& entity) {
  return entity.className() == "info_node" || entity.className() == "info_node_air";
}

Entity movedTo(Entity node, Vec3 origin) {
  // Adding zero turns -0 into 0.
  node.set("origin", fmt::format("{} {} {}", origin.x + 0.0F, origin.y + 0.0F, origin.z + 0.0F));
  return node;
}

Entity newNode(Vec3 origin) {
  Entity node;
  node.set("classname", "info_node");
  return movedTo(std::move(node), origin);
}

Vec3 snapped(Vec3 point, float grid) {
  return {std::round(point.x / grid) * grid, std::round(point.y / grid) * grid, std::round(point.z)};
}

}  // namespace nodescope
