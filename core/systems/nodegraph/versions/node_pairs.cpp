#include "core/systems/nodegraph/versions/node_pairs.h"

#include <algorithm>

namespace nodescope {

std::vector<VersionedNode> pairNodes(const Recording& before, const Recording& after) {
  constexpr float kLongestMove = 192;
  std::vector<std::tuple<float, NodeIndex, NodeIndex>> offers;
  for (NodeIndex old(0); old.index() < before.nodes.size(); ++old.value) {
    for (NodeIndex now(0); now.index() < after.nodes.size(); ++now.value) {
      const float distance = glm::distance(before.node(old).authored, after.node(now).authored);
      if (distance <= kLongestMove && before.node(old).kind == after.node(now).kind)
        offers.emplace_back(distance, old, now);
    }
  }
  std::ranges::sort(offers);
  std::vector<VersionedNode> pairs;
  for (NodeIndex now(0); now.index() < after.nodes.size(); ++now.value) pairs.push_back({{}, now});
  std::vector<bool> isPaired(before.nodes.size());
  for (const auto& [distance, old, now] : offers) {
    if (isPaired[old.index()] || pairs[now.index()].before) continue;
    isPaired[old.index()] = true;
    pairs[now.index()].before = old;
  }
  for (NodeIndex old(0); old.index() < before.nodes.size(); ++old.value) {
    if (!isPaired[old.index()]) pairs.push_back({old, {}});
  }
  return pairs;
}

}  // namespace nodescope
