#include "core/systems/nodegraph/explain/places.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"
#include "core/model/level_places.h"

namespace nodescope {
namespace {

bool inRange(int number, std::size_t count) {
  return number >= 0 && static_cast<std::size_t>(number) < count;
}

Item itemOfEntity(const MapGraphs& graphs, EntityId entity) {
  const NodeIndex node = graphs.recording() != nullptr ? graphs.recording()->nodeOf(entity) : NodeIndex{};
  return node ? nodeItem(node) : entityItem(entity);
}

Result<Item> findLabel(const Recording& build, int label) {
  const auto found = std::ranges::find(build.labels, label);
  if (found == build.labels.end()) return Failure(usageError(fmt::format("there is no node {}", label)));
  return nodeItem(NodeIndex(found - build.labels.begin()));
}

Result<Item> findItem(const MapGraphs& graphs, GraphSource source, std::string_view text) {
  const Recording* build = graphs.recording();
  const Site* site = graphs.site();
  const std::size_t colon = text.find(':');
  const std::string prefix = colon == std::string_view::npos ? "" : lowerCase(text.substr(0, colon));
  const auto number = parseInteger(text.substr(colon + 1));

  if (number && prefix.empty() && build != nullptr && !build->labels.empty()) return findLabel(*build, *number);
  if (number && prefix.empty() && graphs.graph(source) != nullptr) {
    const std::size_t count = graphs.graph(source)->nodes.size();
    if (!inRange(*number, count)) return Failure(noSuch("node", *number, count));
    return graphs.itemOf(source, NodeNumber(*number));
  }
  if (number && (prefix.empty() || prefix == "nrp" || prefix == "ent")) {
    if (prefix == "ent" ? site == nullptr : build == nullptr)
      return Failure(usageError(fmt::format("\"{}\" needs the map, not only its graph", text)));
    // Nodes that were added by editing are numbered on from the map's entities.
    if (const Item node = itemOfEntity(graphs, EntityId(*number)); prefix == "ent" && isNode(node)) return node;
    const std::size_t count = prefix == "ent" ? site->level->entities.size() : build->nodes.size();
    if (!inRange(*number, count)) return Failure(noSuch(prefix == "ent" ? "entity" : "node", *number, count));
    return prefix == "ent" ? itemOfEntity(graphs, EntityId(*number)) : nodeItem(NodeIndex(*number));
  }
  if (const Entity* named = site != nullptr ? findNamed(*site->level, text) : nullptr) {
    return itemOfEntity(graphs, EntityId(named - site->level->entities.data()));
  }
  return Failure(usageError(
      fmt::format("\"{}\" is not a node number, nrp:N, ent:N, an entity's name or x,y,z", displayText(text))));
}

}  // namespace

Result<Location> locateIn(const MapGraphs& graphs, GraphSource source, std::string_view text) {
  if (const auto point = parsePoint(text)) return Location{{}, {*point, *point}};
  const Result<Item> item = findItem(graphs, source, trimmed(text));
  if (!item) return Failure(item.error());
  return Location{*item, boundsOfItem(graphs, *item)};
}

std::string referenceTo(const MapGraphs& graphs, Item item) {
  if (item.kind == ItemKind::Entity) return fmt::format("ent:{}", item.index);
  if (!isNode(item)) return {};
  const NodeIndex index = graphs.indexOf(item);
  return index ? labelOf(graphs, graphs.inGame(), index) : std::to_string(item.index);
}

std::string labelOf(const MapGraphs& graphs, GraphSource source, NodeIndex node) {
  if (source == GraphSource::Rebuilt) return std::to_string(graphs.recording()->label(node));
  const NodeNumber number = graphs.numberIn(source, nodeItem(node));
  return number ? std::to_string(number.value) : fmt::format("nrp:{}", node.value);
}

std::pair<Vec3, Vec3> endsOfLink(const MapGraphs& graphs, Item link) {
  if (link.kind == ItemKind::Link) {
    const Recording& build = *graphs.recording();
    return {build.node(build.candidates[link.index].from).position,
            build.node(build.candidates[link.index].to).position};
  }
  const Graph& graph = graphs.stored()->graph;
  return {graph.node(graph.links[link.index].from).peek, graph.node(graph.links[link.index].to).peek};
}

Bounds boundsOfItem(const MapGraphs& graphs, Item item) {
  if (item.kind == ItemKind::Entity)
    return boundsOfEntity(*graphs.site()->level, graphs.site()->models, EntityId(item.index));
  Bounds bounds;
  if (item.kind == ItemKind::Node) bounds.add(graphs.recording()->nodes[item.index].position);
  if (item.kind == ItemKind::StoredNode) bounds.add(graphs.stored()->graph.nodes[item.index].peek);
  if (item.kind == ItemKind::Link || item.kind == ItemKind::StoredLink) {
    const auto [from, to] = endsOfLink(graphs, item);
    bounds = Bounds::between(from, to);
  }
  return bounds;
}

std::string nameInEditor(const MapGraphs& graphs, GraphSource source, Item item) {
  if (item.kind == ItemKind::StoredNode)
    return fmt::format("node {} at {}", item.index, formatPoint(graphs.stored()->graph.nodes[item.index].origin));
  if (item.kind == ItemKind::Node) {
    const PlacedNode& node = graphs.recording()->nodes[item.index];
    return fmt::format("{} {} at {}", node.kind == NodeKind::Air ? "info_node_air" : "info_node",
                       labelOf(graphs, source, NodeIndex(item.index)), formatPoint(node.authored));
  }
  const Entity& entity = graphs.site()->level->entity(EntityId(item.index));
  return fmt::format("{}{} at {}", displayText(entity.className()),
                     entity.name().empty() ? "" : " \"" + displayText(entity.name()) + '"',
                     formatPoint(boundsOfItem(graphs, item).centre()));
}

}  // namespace nodescope
