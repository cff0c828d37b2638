#include "core/systems/nodegraph/system/graph_keys.h"

#include <map>

namespace nodescope {
namespace {

std::vector<Vec3> placesBeforeEdits(const MapGraphs& graphs, const Edits& edits) {
  std::vector<Vec3> places;
  for (const PlacedNode& node : graphs.recording()->nodes) {
    const auto added = edits.addedKeys.find(node.entity);
    places.push_back(added != edits.addedKeys.end() ? ItemKey::parse(added->second)->place
                                                    : graphs.site()->level->entity(node.entity).origin());
  }
  return places;
}

}  // namespace

KeyTable nodeKeys(const MapGraphs& graphs, KeyTable entities, const Edits& edits) {
  for (const auto& [id, key] : edits.addedKeys) entities.add(entityItem(id), *ItemKey::parse(key));
  std::map<Item, Item> items;
  for (const auto& [id, entity] : edits.nodes) {
    if (!entity) items[entityItem(id)] = {};
  }
  const Recording* build = graphs.recording();
  for (NodeIndex node(0); build != nullptr && node.index() < build->nodes.size(); ++node.value)
    items[entityItem(build->node(node).entity)] = nodeItem(node);
  entities.replaceItems([&](Item entity) { return items.contains(entity) ? items.at(entity) : entity; });
  const Graph* stored = graphs.graph(GraphSource::Stored);
  for (NodeNumber node(0); stored != nullptr && node.index() < stored->nodes.size(); ++node.value) {
    const Item item = graphs.itemOf(GraphSource::Stored, node);
    if (item.kind == ItemKind::StoredNode) entities.add(item, {"stored-node", {}, stored->node(node).origin});
  }
  return entities;
}

KeyTable linkKeys(const MapGraphs& graphs, const Edits& edits) {
  KeyTable table;
  if (const Recording* build = graphs.recording()) {
    const std::vector<Vec3> places = placesBeforeEdits(graphs, edits);
    for (const Candidate& link : build->candidates)
      table.add({ItemKind::Link, build->indexOf(link)},
                {"link", {}, places[link.from.index()], places[link.to.index()]});
  }
  if (const Graph* stored = graphs.graph(GraphSource::Stored)) {
    for (const GraphLink& link : stored->links) {
      const Item item = graphs.itemOf(GraphSource::Stored, link);
      if (item.kind == ItemKind::StoredLink)
        table.add(item, {"stored-link", {}, stored->node(link.from).origin, stored->node(link.to).origin});
    }
  }
  return table;
}

Item asRebuilt(const MapGraphs& graphs, Item item) {
  if (item.kind == ItemKind::StoredNode) return graphs.itemOf(GraphSource::Stored, NodeNumber(item.index));
  if (item.kind != ItemKind::StoredLink) return item;
  return graphs.itemOf(GraphSource::Stored, graphs.stored()->graph.links[item.index]);
}

Item asStored(const MapGraphs& graphs, Item item) {
  const auto numberOf = [&](NodeIndex node) { return graphs.numberIn(GraphSource::Stored, nodeItem(node)); };
  if (item.kind == ItemKind::Node) {
    const NodeNumber number = numberOf(NodeIndex(item.index));
    return number ? Item{ItemKind::StoredNode, static_cast<std::uint32_t>(number.value)} : item;
  }
  if (item.kind != ItemKind::Link) return item;
  const Candidate& candidate = graphs.recording()->candidates[item.index];
  const NodeNumber from = numberOf(candidate.from);
  const NodeNumber to = numberOf(candidate.to);
  const GraphLink* link = from && to ? graphs.stored()->graph.findLink(from, to) : nullptr;
  return link != nullptr ? Item{ItemKind::StoredLink, static_cast<std::uint32_t>(graphs.stored()->graph.indexOf(*link))}
                         : item;
}

}  // namespace nodescope
