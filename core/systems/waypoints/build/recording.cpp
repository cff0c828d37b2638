#include "core/systems/waypoints/build/recording.h"

#include <map>

namespace nodescope::waypoints {

std::vector<NodeId> unchangedNodes(const Recording& now, const Recording& earlier) {
  std::multimap<EntityId, NodeId> byEntity;
  for (std::size_t node = 0; node < earlier.entities.size(); ++node) byEntity.emplace(earlier.entities[node], node);
  std::vector<NodeId> same(now.entities.size());
  for (std::size_t index = 0; index < same.size(); ++index) {
    for (auto [entry, end] = byEntity.equal_range(now.entities[index]); entry != end; ++entry) {
      Node old = earlier.graph.node(entry->second);
      old.zone = now.graph.nodes[index].zone;
      old.editorId = now.graph.nodes[index].editorId;
      if (old == now.graph.nodes[index]) same[index] = entry->second;
    }
  }
  return same;
}

}  // namespace nodescope::waypoints
