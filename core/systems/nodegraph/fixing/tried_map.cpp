#include "core/systems/nodegraph/fixing/tried_map.h"

#include <algorithm>

#include "core/nodegraph/stages/place.h"
#include "core/systems/nodegraph/checks/run_checks.h"

namespace nodescope {

std::vector<Connectivity> islandsOfTables(const Recording& build, const Passages& passages) {
  std::vector<Connectivity> islands;
  for (std::size_t table = 0; table < TableId::kCount; ++table)
    islands.emplace_back(UsableLinks(build.graph, passages, TableId::at(table)));
  return islands;
}

NodeNumber numberOfEntity(const Recording& build, EntityId node) {
  const NodeIndex index = build.nodeOf(node);
  return index && !build.stop ? build.numbers[index.index()] : NodeNumber{};
}

TriedMap::TriedMap(NodeChanges made, std::shared_ptr<const MapGraphs> built, RoutedPairs routed,
                   const Progress& progress)
    : changes(std::move(made)),
      graphs(std::move(built)),
      routes(std::move(routed)),
      symptoms(findSymptoms(*graphs, GraphSource::Rebuilt, progress)) {
  if (!build().stop) islands = islandsOfTables(build(), graphs->passages(GraphSource::Rebuilt));
  std::map<std::string_view, std::size_t> placeOf;
  for (const Symptom& symptom : symptoms) {
    const std::size_t place = placeOf.try_emplace(symptom.blame.key, troubles.size()).first->second;
    troubles.resize(std::max(troubles.size(), place + 1));
    troubles[place].symptoms.push_back(&symptom);
    if (symptom.blame.isRoot) troubles[place].root = &symptom;
  }
}

const Symptom* TriedMap::symptomWith(std::string_view identity) const {
  const auto found = std::ranges::find(symptoms, identity, &Symptom::identity);
  return found == symptoms.end() ? nullptr : &*found;
}

std::vector<PlacedNode> TriedMap::nodesWith(const NodeChanges& more) const {
  std::vector<PlacedNode> nodes = build().nodes;
  nodes.insert(nodes.end(), build().dropped.begin(), build().dropped.end());
  std::erase_if(nodes, [&](const PlacedNode& each) { return more.contains(each.entity); });
  for (const auto& [id, entity] : more) {
    if (entity)
      nodes.insert(std::ranges::upper_bound(nodes, id, {}, &PlacedNode::entity), *placeNode(site(), id, *entity));
  }
  return nodes;
}

std::vector<NodePairing> TriedMap::pairedWith(const Recording& other, EntityId end) const {
  std::vector<NodePairing> pairs;
  for (const PlacedNode& each : build().nodes) {
    if (each.entity < end)
      pairs.push_back({numberOfEntity(build(), each.entity), numberOfEntity(other, each.entity), each.kind});
  }
  return pairs;
}

}  // namespace nodescope
