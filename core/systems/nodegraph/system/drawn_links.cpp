#include "core/systems/nodegraph/system/drawn_links.h"

#include "core/model/item_key.h"

namespace nodescope {
namespace {

Item itemIfAny(EntityId entity) {
  return entity ? entityItem(entity) : Item{};
}

Item storedNodeItem(NodeNumber node) {
  return {ItemKind::StoredNode, static_cast<std::uint32_t>(node.value)};
}

}  // namespace

std::vector<DrawnLink> drawnLinksOf(const Recording& build, const Site* site) {
  std::vector<DrawnLink> links;
  links.reserve(build.candidates.size());
  for (const Candidate& link : build.candidates) {
    const bool inGraph = link.fate == Fate::Final;
    const Candidate* back = inGraph ? build.findCandidate(link.to, link.from) : nullptr;
    const EntityId entity = site != nullptr ? link.entity : EntityId{};
    const Passage passage = entity ? passageThrough(entity, *site) : Passage::Always;
    const Join join{{ItemKind::Link, build.indexOf(link)},
                    nodeItem(link.from),
                    nodeItem(link.to),
                    itemIfAny(entity),
                    inGraph && passage != Passage::Never};
    links.push_back({join, build.node(link.from).position, build.node(link.to).position, build.node(link.from).kind,
                     link.bits, entity, passage, inGraph, inGraph && (back == nullptr || back->fate != Fate::Final)});
  }
  return links;
}

std::vector<DrawnLink> drawnLinksOf(const MapGraphs& graphs, GraphSource shown) {
  if (shown == GraphSource::Rebuilt) return drawnLinksOf(*graphs.recording(), graphs.site());
  const Graph& graph = graphs.stored()->graph;
  std::vector<DrawnLink> links;
  for (const GraphLink& link : graph.links) {
    const std::size_t index = graph.indexOf(link);
    const EntityId entity = graphs.entityOf(shown, link);
    const Passage passage = graphs.passages(shown)[index];
    const Join join{{ItemKind::StoredLink, static_cast<std::uint32_t>(index)},
                    storedNodeItem(link.from),
                    storedNodeItem(link.to),
                    itemIfAny(entity),
                    passage != Passage::Never};
    links.push_back({join, graph.node(link.from).peek, graph.node(link.to).peek, graph.node(link.from).kind, link.bits,
                     entity, passage, true, graph.findLink(link.to, link.from) == nullptr});
  }
  return links;
}

}  // namespace nodescope
