#include "core/nodegraph/routing/usable_links.h"

namespace nodescope {
Passage passageThrough(EntityId entity, const Site& site) {
  return entity ? site.profile.passage(site.level->entity(entity).className()) : Passage::Always;
}

Passages passagesOf(const Recording& recording, const Site& site) {
  Passages passages;
  for (const std::uint32_t index : recording.linkCandidates) {
    passages.push_back(passageThrough(recording.candidates[index].entity, site));
  }
  return passages;
}

Passages passagesOf(const Graph& graph, const Site* site) {
  Passages passages;
  for (const GraphLink& link : graph.links) {
    if (!link.hasEntity) {
      passages.push_back(Passage::Always);
    } else {
      passages.push_back(site != nullptr ? passageThrough(site->entityWithModel(link.model), *site)
                                         : Passage::WithDoors);
    }
  }
  return passages;
}

UsableLinks::UsableLinks(std::span<const std::vector<Edge>> edgesByNode) : starts_{0} {
  for (const auto& edges : edgesByNode) {
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    starts_.push_back(static_cast<std::uint32_t>(edges_.size()));
  }
}

UsableLinks::UsableLinks(const Graph& graph, const Passages& passages, TableId table) : starts_{0} {
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    for (const GraphLink& link : graph.linksOf(NodeNumber(node))) {
      if (isUsable(link.bits, passages[graph.indexOf(link)], table)) edges_.push_back({link.to.value, link.weight});
    }
    starts_.push_back(static_cast<std::uint32_t>(edges_.size()));
  }
}

}  // namespace nodescope
