#include "core/systems/waypoints/editing/link_tool.h"

#include <algorithm>

#include "core/model/editing/held_edits.h"
#include "core/systems/waypoints/editing/source_nodes.h"

namespace nodescope::waypoints {
namespace {

constexpr std::array<std::string_view, 3> kOrderWords{"force", "forbid", "as built"};
constexpr std::string_view kEveryHull = "every hull";
constexpr float kLinkEntityHeight = 16;

using IdPair = std::pair<int, int>;

Form linkForm(Game game) {
  std::vector<std::string> hulls;
  for (const Hull& hull : hullsOf(game)) hulls.push_back(hull.name);
  hulls.emplace_back(kEveryHull);
  return {"link",
          "Force or forbid a link",
          "Pick two nodes. They get an info_node_link, which makes the link for a hull or keeps it off.",
          {{"from", "From", ParameterKind::Node},
           {"to", "To", ParameterKind::Node},
           {"state", "The link", ParameterKind::Choice, {kOrderWords.begin(), kOrderWords.end()}},
           {"hull", "Force it for", ParameterKind::Choice, std::move(hulls)},
           // In the order of the moves' bits.
           {"move", "Force it as", ParameterKind::Choice, {"usual", "walk", "jump", "fly", "climb"}},
           madeKeyParameter()}};
}

bool isLinkEntity(const Entity& entity) {
  return entity.className() == "info_node_link";
}

/// In entity order.
std::vector<EntityId> linkEntitiesOf(const Level& level, const NodeChanges& changes, IdPair ids) {
  std::vector<EntityId> found;
  for (EntityId id(0), end = unusedId(level, changes); id < end; ++id.value) {
    const Entity* entity = editedEntity(level, changes, id);
    if (entity == nullptr || !isLinkEntity(*entity)) continue;
    const IdPair named(entity->integer("startnode"), entity->integer("endnode"));
    if (named == ids || named == IdPair(ids.second, ids.first)) found.push_back(id);
  }
  return found;
}

/// The game takes an id for the first node that has it.
EntityId nodeWithId(const WaypointMap& map, const NodeChanges& changes, int nodeId) {
  for (EntityId id(0), end = unusedId(*map.level(), changes); id < end; ++id.value) {
    const Entity* entity = editedEntity(*map.level(), changes, id);
    if (entity != nullptr && entity->integer("nodeid") == nodeId && map.rules().kindOf(*entity) != nullptr) return id;
  }
  return {};
}

/// Gives the node an id first, if none names it.
int idNaming(const WaypointMap& map, EntityId node, EditedNodes& edits) {
  Entity entity = *editedEntity(*map.level(), edits.nodes, node);
  if (const int own = entity.integer("nodeid"); own > 0 && nodeWithId(map, edits.nodes, own) == node) return own;
  const int fresh = unusedNodeId(*map.level(), edits.nodes, map.stored().get());
  entity.set("nodeid", std::to_string(fresh));
  edits.nodes[node] = std::move(entity);
  return fresh;
}

Moves usualMove(const Entity& from, const Entity& to) {
  const auto both = [&](std::string_view prefix) {
    return from.className().starts_with(prefix) && to.className().starts_with(prefix);
  };
  return both("info_node_air") ? kFly : both("info_node_climb") ? kClimb : kWalk;
}

void setNumber(Entity& entity, std::string_view key, int value) {
  if (!entity.has(key) || entity.integer(key) != value) entity.set(key, std::to_string(value));
}

/// A forced hull joins those that the entity forces already.
Entity ordered(Entity link, const Values& values, Game game, Moves usual) {
  const bool forces = values.choice<LinkOrder>("state").value_or(LinkOrder::Force) == LinkOrder::Force;
  setNumber(link, "initialstate", forces ? 1 : 0);
  if (!forces) return link;
  auto flags = static_cast<std::uint32_t>(link.integer("spawnflags"));
  const std::size_t chosen = values.choice("hull").value_or(kHumanHull);
  const std::size_t count = hullsOf(game).size();
  for (std::size_t hull = 0; hull < count; ++hull) {
    if (hull == chosen || chosen == count) flags |= spawnFlagOfHull(hull, game);
  }
  if (chosen < count && spawnFlagOfHull(chosen, game) == 0) refuse("an info_node_link has no flag for that hull");
  setNumber(link, "spawnflags", static_cast<int>(flags));
  const std::size_t move = values.choice("move").value_or(0);
  if (move > 0 || !link.has("linktype")) setNumber(link, "linktype", move > 0 ? 1 << (move - 1) : usual);
  return link;
}

Vec3 placeBetween(const EditableNodes& nodes, const Values& values) {
  const Vec3 sum = nodes.chosen(values, "from").second.origin() + nodes.chosen(values, "to").second.origin();
  return glm::round(raised(sum * 0.5F, kLinkEntityHeight));
}

std::string keyForNewLink(const EditableNodes& nodes, const Values& values) {
  return nodes.edits.unusedKeyAt("added-link", placeBetween(nodes, values));
}

EditedNodes applyLink(const WaypointMap& map, const EditableNodes& nodes, const Values& values) {
  const auto [fromId, from] = nodes.chosen(values, "from");
  const auto [toId, to] = nodes.chosen(values, "to");
  if (fromId == toId) refuse("pick two different nodes");
  EditedNodes edits = nodes.edits;
  const IdPair ids{idNaming(map, fromId, edits), idNaming(map, toId, edits)};
  const std::vector<EntityId> existing = linkEntitiesOf(nodes.level, edits.nodes, ids);
  if (values.choice<LinkOrder>("state") == LinkOrder::AsBuilt) {
    if (existing.empty()) refuse("no info_node_link names these two nodes");
    for (const EntityId id : existing) edits.remove(id);
  } else if (!existing.empty()) {
    // The last one decides.
    Entity link =
        ordered(*editedEntity(nodes.level, edits.nodes, existing.back()), values, map.game(), usualMove(from, to));
    edits.nodes[existing.back()] = std::move(link);
  } else {
    const Entity link{{{"classname", "info_node_link"},
                       {"startnode", std::to_string(ids.first)},
                       {"endnode", std::to_string(ids.second)}}};
    const std::optional<ItemKey> given = ItemKey::parse(values.text(kMadeKey));
    edits.add(nodes.level, movedTo(ordered(link, values, map.game(), usualMove(from, to)), placeBetween(nodes, values)),
              given && !edits.addedWithKey(given->text()) ? given->text() : keyForNewLink(nodes, values));
  }
  return edits;
}

/// Whether the map has two of its nodes as the change wants them. Throws InputError for a damaged change.
bool holdsOrder(const WaypointMap& map, std::pair<EntityId, EntityId> ends, const Change& change) {
  const Values values(linkForm(map.game()), change.arguments);
  const Entity& from = map.level()->entity(ends.first);
  const Entity& to = map.level()->entity(ends.second);
  const std::vector<EntityId> existing =
      linkEntitiesOf(*map.level(), {}, {from.integer("nodeid"), to.integer("nodeid")});
  if (values.choice<LinkOrder>("state") == LinkOrder::AsBuilt) return existing.empty();
  if (existing.empty()) return false;
  const Entity& link = map.level()->entity(existing.back());
  const Entity wanted = ordered(link, values, map.game(), usualMove(from, to));
  return std::ranges::all_of(std::array{"initialstate", "spawnflags", "linktype"},
                             [&](const char* key) { return link.integer(key) == wanted.integer(key); });
}

}  // namespace

Tool linkTool(const WaypointMap& map, const EditableNodes& nodes,
              const std::function<SystemPtr(EditedNodes)>& systemOf) {
  return {linkForm(map.game()),
          [&map, nodes, systemOf](const Values& values, const Progress&) {
            return systemOf(applyLink(map, nodes, values));
          },
          [nodes](const Values& values) { return keyForNewLink(nodes, values); }};
}

Change orderLink(std::string from, std::string to, LinkOrder order, std::string hull) {
  Change change{"link",
                {{"from", std::move(from)},
                 {"to", std::move(to)},
                 {"state", std::string(kOrderWords[static_cast<std::size_t>(order)])}}};
  if (!hull.empty()) change.arguments["hull"] = std::move(hull);
  return change;
}

void dropLooseLinks(const WaypointMap& map, EditedNodes& edits) {
  std::vector<EntityId> loose;
  for (const auto& [id, key] : edits.addedKeys) {
    const Entity& entity = *edits.nodes.at(id);
    if (isLinkEntity(entity) && (!nodeWithId(map, edits.nodes, entity.integer("startnode")) ||
                                 !nodeWithId(map, edits.nodes, entity.integer("endnode"))))
      loose.push_back(id);
  }
  for (const EntityId id : loose) edits.remove(id);
}

std::vector<bool> changesHeldBy(const WaypointMap& map, std::span<const Change> changes) {
  HeldEdits held = editsHeldBy(map.rules(), *map.level(), map.entities(), changes);
  const auto endOf = [&](const Change& change, const char* parameter) {
    const auto text = change.arguments.find(parameter);
    if (text == change.arguments.end()) return EntityId();
    if (const auto result = held.results.find(text->second); result != held.results.end()) return result->second;
    const std::optional<ItemKey> key = ItemKey::parse(text->second);
    const Item item = key ? map.entities().find(*key) : Item{};
    return item ? EntityId(item.index) : EntityId();
  };
  const auto isDeleted = [&](const Change& change, const char* parameter) {
    return !endOf(change, parameter) && change.arguments.contains(parameter) &&
           held.results.contains(change.arguments.at(parameter));
  };
  // The last change to a pair speaks for those before it.
  std::map<std::pair<EntityId, EntityId>, bool> verdicts;
  for (std::size_t index = changes.size(); index-- > 0;) {
    const Change& change = changes[index];
    if (change.tool != "link") continue;
    const std::pair<EntityId, EntityId> ends = std::minmax({endOf(change, "from"), endOf(change, "to")});
    if (ends.first && !verdicts.contains(ends))
      verdicts[ends] = catchErrors([&] { return holdsOrder(map, ends, change); }).value_or(false);
    held.byChange[index] = ends.first ? verdicts[ends] : isDeleted(change, "from") || isDeleted(change, "to");
  }
  return std::move(held.byChange);
}

}  // namespace nodescope::waypoints
