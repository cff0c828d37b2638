#include "core/model/editing/node_ids.h"

#include <algorithm>

#include "core/base/io/error.h"
#include "core/level/vmf/vmf_map.h"

namespace nodescope {

int FreshNodeIds::take(int wished) {
  if (highest_ == std::numeric_limits<int>::max()) refuse("the map has used up its Node IDs");
  return highest_ = std::max(highest_ + 1, wished);
}

std::map<int, EntityId> nodesById(const Level& level, const NodeChanges& changes) {
  std::map<int, EntityId> nodes;
  for (EntityId id(0), end = unusedId(level, changes); id < end; ++id.value) {
    const Entity* entity = editedEntity(level, changes, id);
    if (entity != nullptr && isSourceNode(*entity) && entity->has("nodeid"))
      nodes.emplace(entity->integer("nodeid"), id);
  }
  return nodes;
}

bool getsNodeId(const Entity* before, const Entity& after) {
  return isSourceNode(after) && (before == nullptr || before->integer("nodeid") != after.integer("nodeid"));
}

std::vector<std::string_view> newNodeReferences(const Entity* before, const Entity& after) {
  std::vector<std::string_view> keys;
  for (const std::string_view key : kNodeReferenceKeys) {
    if (after.has(key) && (before == nullptr || before->text(key) != after.text(key))) keys.push_back(key);
  }
  return keys;
}

}  // namespace nodescope
