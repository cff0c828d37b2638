// WaypointSystem's part in editing.

#include <fmt/format.h>

#include <cmath>

#include "core/base/io/text.h"
#include "core/systems/waypoints/editing/link_tool.h"
#include "core/systems/waypoints/editing/source_nodes.h"
#include "core/systems/waypoints/fixing/fixer.h"
#include "core/systems/waypoints/system/checks.h"
#include "core/systems/waypoints/system/obstacles.h"
#include "core/systems/waypoints/system/waypoint_system.h"

namespace nodescope::waypoints {
namespace {

Fixer fixerOf(LiveGraphPtr live) {
  return {std::move(live), [](const LiveGraph& graph) { return findTroubles(View::of(graph)); }};
}

}  // namespace

std::vector<Tool> WaypointSystem::tools() const {
  std::vector<Tool> all;
  if (map().level() != nullptr) {
    const auto entityOfReference = [this](std::string_view reference) {
      const auto number = reference.starts_with("ent:") ? parseInteger(reference.substr(4)) : std::nullopt;
      return number && *number >= 0 ? EntityId(*number) : idOf(locate(reference).value().item);
    };
    const auto withEdits = [this](EditedNodes edits) {
      dropLooseLinks(map(), edits);
      return inState({.live = live().with(std::move(edits)), .played = state_.played, .seenBy = state_.seenBy});
    };
    const EditableNodes nodes{nodeRules(), mapLevel(), live().edits(), entityOfReference};
    all = nodeTools(nodes, withEdits);
    all.push_back(linkTool(map(), nodes, withEdits));
  }
  for (PlayTool& tool : playTools(live())) {
    all.push_back({std::move(tool.form), [this, apply = tool.apply](const Values& values, const Progress& progress) {
                     return afterPlaying({apply, values}, progress);
                   }});
    if (tool.newKey != nullptr)
      all.back().newKey = [this, make = tool.newKey](const Values& values) { return make(view(), values); };
  }
  return all;
}

std::vector<bool> WaypointSystem::alreadyHolds(std::span<const Change> changes) const {
  return map().level() != nullptr ? changesHeldBy(map(), changes) : std::vector<bool>(changes.size());
}

std::string WaypointSystem::referenceOfKey(const ItemKey& key) const {
  // These forms stay true through later edits, which a step of play has to outlast.
  if (key.kind == kLoneNodeKind) return find(key) ? key.text() : "";
  if (isObstacleKind(key.kind)) return reference(find(key));
  const EntityId id = idOf(key);
  return id && editedEntity(mapLevel(), nodeChanges(), id) != nullptr ? fmt::format("ent:{}", id.value) : "";
}

bool WaypointSystem::isSharedName(std::string_view name) const {
  const auto bearsIt = [&](const Entity& entity) { return switchesLinks(entity) && nameMatches(name, entity.name()); };
  return map().level() != nullptr && std::ranges::count_if(mapLevel().entities, bearsIt) > 1;
}

EntityId WaypointSystem::idOf(const ItemKey& key) const {
  const Item own = map().entities().find(key);
  return own ? EntityId(own.index) : live().edits().addedWithKey(key.text());
}

EntityId WaypointSystem::idOf(Item item) const {
  if (!view().has(item)) return {};
  if (item.kind == ItemKind::Node) return view().network->entityOf(NodeId(item.index));
  return item.kind == ItemKind::Entity ? EntityId(item.index) : EntityId();
}

const Entity* WaypointSystem::entityOf(Item item) const {
  return editedEntity(mapLevel(), nodeChanges(), idOf(item));
}

std::string WaypointSystem::nameOfNode(EntityId node) const {
  const Entity* edited = editedEntity(mapLevel(), nodeChanges(), node);
  return fmt::format("Node ID {}", (edited != nullptr ? *edited : mapLevel().entity(node)).integer("nodeid"));
}

std::string WaypointSystem::tellChange(const Change& change) const {
  if (change.tool != "link") return {};
  const auto argument = [&](const char* id) { return change.arguments.contains(id) ? change.arguments.at(id) : ""; };
  const auto nameOfEnd = [&](const char* id) {
    const std::optional<ItemKey> key = ItemKey::parse(argument(id));
    const EntityId node = key ? idOf(*key) : EntityId();
    return node ? nameOfNode(node) : "a node that is gone";
  };
  const std::string state = argument("state");
  return fmt::format("{} between {} and {}",
                     state == "forbid"     ? "Forbade the link"
                     : state == "as built" ? "Deleted the info_node_link"
                                           : "Forced a link",
                     nameOfEnd("from"), nameOfEnd("to"));
}

std::optional<Change> WaypointSystem::dragged(Item item, const Drag& drag) const {
  if (const PlacedObstacle* obstacle = view().obstacleOf(item)) return dragObstacle(view(), *obstacle, drag);
  const Entity* entity = map().level() != nullptr ? entityOf(item) : nullptr;
  if (entity == nullptr || nodeRules().kindOf(*entity) == nullptr) return std::nullopt;
  Vec3 to = entity->origin();
  if (Vec2(drag.by) != Vec2{0}) to = slide(*entity, Vec2(snapped(to + drag.by, drag.grid)));
  if (drag.by.z != 0) to.z = std::round((entity->origin().z + drag.by.z) / drag.grid) * drag.grid;
  return moveNode(fmt::format("ent:{}", idOf(item).value), to);
}

bool WaypointSystem::isSolidAt(Vec3 point) const {
  return !map().site()->world.fits(point, kPointBox, kStaticMask);
}

Vec3 WaypointSystem::slide(const Entity& node, Vec2 to) const {
  return slideNode(*map().site(), node, to);
}

Vec3 WaypointSystem::placeForCopy(const Entity& node, float distance) const {
  return placeBeside(*map().site(), node, distance);
}

FixChoices WaypointSystem::fixesFor(const Cause& cause, const Progress& progress) const {
  live().network(progress);
  return fixerOf(state_.live).fixesFor(cause, progress);
}

FixChain WaypointSystem::fixAll(std::size_t mostChanges, std::span<const Cause> skipped,
                                const Progress& progress) const {
  live().network(progress);
  return fixerOf(state_.live).fixAll(mostChanges, skipped, progress);
}

}  // namespace nodescope::waypoints
