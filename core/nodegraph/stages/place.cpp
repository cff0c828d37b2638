#include "core/nodegraph/stages/place.h"

namespace nodescope {

std::optional<PlacedNode> placeNode(const Site& site, EntityId id, const Entity& entity) {
  const bool air = entity.className() == "info_node_air";
  if (!air && entity.className() != "info_node") return std::nullopt;

  PlacedNode node{id, NodeKind::Air, entity.origin(), entity.origin()};
  node.hintType = static_cast<std::int16_t>(entity.integer("hinttype"));
  node.activity = static_cast<std::int16_t>(entity.integer("activity"));
  node.yaw = entity.angles().y;
  if (!air) node.kind = site.world.contentsAt(node.authored) == Contents::Water ? NodeKind::Water : NodeKind::Land;
  if (node.kind == NodeKind::Land) {
    const Sweep fall = site.world.sight(node.authored, raised(node.authored, -kLongestFall));
    node.position.z = fall.end.z + site.profile.nodeLift;
    node.foundFloor = fall.fraction < 1;
  }
  return node;
}

std::vector<PlacedNode> placeNodes(const Site& site) {
  std::vector<PlacedNode> nodes;
  for (std::size_t index = 0; index < site.level->entities.size(); ++index) {
    if (const auto node = placeNode(site, EntityId(index), site.level->entities[index])) nodes.push_back(*node);
  }
  return nodes;
}

}  // namespace nodescope
