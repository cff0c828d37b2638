#include "core/systems/waypoints/system/view.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/io/text.h"
#include "core/level/source/prop_model.h"
#include "core/model/level_places.h"

namespace nodescope::waypoints {
namespace {

Traveller findTraveller(const View& view, std::string_view name) {
  std::vector<std::string> names;
  for (const Traveller& each : travellersOf(view.game(), view.graph().hullCount)) {
    const std::string title = titleOf(each, view.network->hulls());
    names.push_back(each.className.empty() ? title : each.className);
    if (isSameName(name, title) || isSameName(name, names.back())) return each;
  }
  if (const auto place = view.locate(name); place && place->item.kind == ItemKind::Entity) {
    if (auto npc = view.travellerOf(view.level()->entity(EntityId(place->item.index)))) return std::move(*npc);
  }
  refuse(
      fmt::format("\"{}\" is not a hull or a known NPC; there are {}", displayText(name), listed(names, names.size())));
}

void readAbilities(std::string_view text, Traveller& traveller) {
  traveller.moves = 0;
  traveller.bashes = false;
  for (const std::string_view word : split(text, ", +")) {
    const auto* move = std::ranges::find(kMoveNames, lowerCase(word));
    if (move != kMoveNames.end()) {
      traveller.moves |= static_cast<Moves>(1U << (move - kMoveNames.begin()));
    } else if (equalsIgnoringCase(word, "bash")) {
      traveller.bashes = true;
    } else {
      refuse(fmt::format("\"{}\" is not an ability; there are walk, jump, fly, climb, swim, crawl and bash",
                         displayText(word)));
    }
  }
}

bool isDeleted(const LiveGraph& live, EntityId entity) {
  return editedEntity(*live.map().level(), live.edits().nodes, entity) == nullptr;
}

/// Where a node was before it was moved.
Vec3 firstPlaceOf(const View& view, NodeId node) {
  const EntityId entity = view.network->entityOf(node);
  const EditedNodes& edits = view.live->edits();
  if (!edits.nodes.contains(entity)) return view.graph().node(node).origin;
  return edits.addedKeys.contains(entity) ? ItemKey::parse(edits.addedKeys.at(entity))->place
                                          : view.live->map().level()->entity(entity).origin();
}

KeyTable linkKeys(const View& view) {
  KeyTable table;
  for (LinkId id(0); id.index() < view.graph().links.size(); ++id.value) {
    const Link& link = view.graph().link(id);
    table.add(itemOf(id), {"link", {}, firstPlaceOf(view, link.first), firstPlaceOf(view, link.second)});
  }
  return table;
}

}  // namespace

View View::of(const LiveGraph& live, const Progress& progress) {
  return {&live, live.input(), live.map().stored(), live.source(), live.network(progress)};
}

Vec3 View::at(NodeId node) const {
  if (graph().node(node).fallen()) return graph().node(node).origin;
  return network->position(node, std::min(kSmallCenteredHull, graph().hullCount - 1));
}

std::string View::nameOfLink(LinkId link) const {
  return fmt::format("{} – {}", graph().link(link).first.value, graph().link(link).second.value);
}

const PlacedObstacle* View::obstacleOf(Item item) const {
  return item.kind == ItemKind::Spot ? network->obstacle(static_cast<int>(item.index)) : nullptr;
}

bool View::has(Item item) const {
  if (obstacleOf(item) != nullptr) return true;
  if (item.kind == ItemKind::Node) return item.index < graph().nodes.size();
  if (item.kind == ItemKind::Link) return item.index < graph().links.size();
  if (level() == nullptr) return false;
  if (item.kind == ItemKind::Entity)
    return item.index < level()->entities.size() && !isDeleted(*live, EntityId(item.index));
  return item.kind == ItemKind::Object && level()->source && item.index < level()->source->staticProps.size();
}

Bounds View::boundsOf(Item item) const {
  if (!has(item)) return {};
  if (item.kind == ItemKind::Link) {
    return Bounds::between(at(graph().links[item.index].first), at(graph().links[item.index].second));
  }
  if (item.kind == ItemKind::Entity) return boundsOfEntity(*level(), input->models, EntityId(item.index));
  if (item.kind == ItemKind::Spot) return obstacleOf(item)->bounds();
  if (item.kind == ItemKind::Object) return boundsOfProp(level()->source->staticProps[item.index]);
  return {at(NodeId(item.index)), at(NodeId(item.index))};
}

Result<Location> View::locate(std::string_view text) const {
  text = trimmed(text);
  NodeId node;
  if (const auto number = parseInteger(text)) {
    if (*number < 0 || *number >= std::ssize(graph().nodes))
      return Failure(noSuch("node", *number, graph().nodes.size()));
    node = NodeId(*number);
  } else if (const auto id = lowerCase(text).starts_with("id:") ? parseInteger(text.substr(3)) : std::nullopt) {
    node = graph().findEditorId(*id);
    if (!node) return Failure(usageError(fmt::format("no node has the editor id {}", *id)));
  } else if (lowerCase(text).starts_with(kObstaclePrefix)) {
    const PlacedObstacle* obstacle = network->obstacle(parseInteger(text.substr(kObstaclePrefix.size())).value_or(0));
    if (obstacle == nullptr) return Failure(usageError("there is no " + displayText(text)));
    return Location{itemOf(*obstacle), obstacle->bounds()};
  } else if (const auto key = ItemKey::parse(text)) {
    const Item item = keys(KeyFamily::Others).find(*key);
    if (!item) return Failure(usageError(fmt::format("there is no node at {}", formatPoint(key->place))));
    return Location{item, boundsOf(item)};
  } else {
    Result<Location> place = locateInLevel(level(), input->models, text, "a node number, id:N");
    if (place && place->item && !has(place->item))
      return Failure(usageError(fmt::format("{} has been deleted", displayText(text))));
    if (place && place->item) node = network->nodeOf(EntityId(place->item.index));
    if (!node) return place;
  }
  return Location{itemOf(node), boundsOf(itemOf(node))};
}

KeyTable View::keys(KeyFamily family) const {
  if (family == KeyFamily::Links) return linkKeys(*this);
  KeyTable table = live->map().entities();
  for (const auto& [id, key] : live->edits().addedKeys) table.add(entityItem(id), *ItemKey::parse(key));
  std::map<EntityId, NodeId> nodes;
  for (NodeId id(0); id.index() < graph().nodes.size(); ++id.value) nodes.emplace(network->entityOf(id), id);
  table.replaceItems([&](Item item) {
    const EntityId entity(item.index);
    return nodes.contains(entity) ? itemOf(nodes.at(entity)) : has(item) ? item : Item{};
  });
  // For the exits of climbs, and for stored nodes that the map no longer has.
  for (NodeId id(0); id.index() < graph().nodes.size(); ++id.value) {
    if (!network->entityOf(id)) table.add(itemOf(id), {std::string(kLoneNodeKind), {}, graph().node(id).origin});
  }
  for (Item prop{ItemKind::Object}; has(prop); ++prop.index)
    table.add(prop, {"prop", {}, level()->source->staticProps[prop.index].position});
  for (const PlacedObstacle& obstacle : network->obstacles())
    table.add(itemOf(obstacle), *ItemKey::parse(obstacle.key));
  return table;
}

LinkId View::linkArgument(const Values& values) const {
  const NodeId from = nodeArgument(values, "from");
  const NodeId to = nodeArgument(values, "to");
  const LinkId link = network->findLink(from, to);
  if (!link) refuse(fmt::format("nodes {} and {} are not linked", from.value, to.value));
  return link;
}

NodeId View::nodeArgument(const Values& values, std::string_view id) const {
  const std::string text = values.text(id);
  const Item item = locate(text).value().item;
  if (item.kind != ItemKind::Node) refuse(fmt::format("\"{}\" is not a node", displayText(text)));
  return NodeId(item.index);
}

Traveller View::travellerArgument(const Values& values) const {
  std::string name = values.text("monster");
  if (name.empty()) name = values.text("hull");
  if (name == kNpcAtStart) name.clear();
  if (const auto start = locate(values.text("from")); name.empty() && start && start->item.kind == ItemKind::Entity &&
                                                      travellerOf(level()->entity(EntityId(start->item.index))))
    name = values.text("from");
  if (name.empty()) name = seenBy ? titleOf(*seenBy, network->hulls()) : "human";
  Traveller traveller = findTraveller(*this, name);
  if (const std::string text = values.text("abilities"); !text.empty()) readAbilities(text, traveller);
  traveller.jump.rise = static_cast<float>(values.number("rise").value_or(traveller.jump.rise));
  traveller.jump.drop = static_cast<float>(values.number("drop").value_or(traveller.jump.drop));
  traveller.jump.distance = static_cast<float>(values.number("distance").value_or(traveller.jump.distance));
  return traveller;
}

std::optional<Traveller> View::travellerOf(const Entity& entity) const {
  const std::string className = lowerCase(entity.has("npctype") ? entity.text("npctype") : entity.className());
  for (Traveller& npc : npcsOf(game())) {
    if (npc.className != className || npc.hull >= graph().hullCount) continue;
    npc.name = entity.name();
    return std::move(npc);
  }
  return std::nullopt;
}

}  // namespace nodescope::waypoints
