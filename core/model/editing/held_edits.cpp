#include "core/model/editing/held_edits.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

/// All changes to one node.
struct NodeHistory {
  std::vector<std::size_t> changes;
  EntityId original;  ///< What its key finds now, which may be another node that was moved there.
  EntityId result;    ///< The map's node that is already as the changes would leave this one.
  bool deleted = false;
  bool held = false;
};

/// Throws InputError for a damaged change.
Entity afterAll(const NodeRules& rules, Entity node, const NodeHistory& history, std::span<const Change> changes) {
  for (const std::size_t index : history.changes) node = nodeAfter(rules, std::move(node), changes[index]);
  return node;
}

bool isSameNode(const Entity& a, const Entity& b) {
  return a.className() == b.className() && isSamePlace(a.origin(), b.origin()) && a.angles().y == b.angles().y &&
         a.integer("hinttype") == b.integer("hinttype") && a.integer("activity") == b.integer("activity");
}

EntityId findResult(const NodeRules& rules, const Level& level, std::span<const EntityId> unclaimed, const ItemKey& key,
                    const NodeHistory& history, std::span<const Change> changes) {
  Entity unknown = newNode(key.place);
  unknown.set("classname", key.kind);
  const Entity wanted = afterAll(rules, history.original ? level.entity(history.original) : unknown, history, changes);
  const auto found = std::ranges::find_if(unclaimed, [&](EntityId id) {
    const Entity& node = level.entity(id);
    return isSamePlace(node.origin(), wanted.origin()) && node.className() == wanted.className() &&
           (key.name.empty() || displayText(node.name()) == key.name) &&
           isSameNode(node, afterAll(rules, node, history, changes));
  });
  return found == unclaimed.end() ? EntityId{} : *found;
}

std::map<std::string, NodeHistory> historiesOf(std::span<const Change> changes) {
  std::map<std::string, NodeHistory> histories;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    const Change& change = changes[index];
    const auto key = change.arguments.find(change.tool == "add" ? kMadeKey : "node");
    if (key == change.arguments.end() || !isNodeTool(change.tool)) continue;
    NodeHistory& history = histories[key->second];
    history.changes.push_back(index);
    // An added node's key is free again once it is deleted.
    history.deleted = change.tool == "delete" || (history.deleted && change.tool != "add");
  }
  return histories;
}

/// Its key then finds none of them, though none is gone.
bool hasGainedTwins(const KeyTable& entities, const ItemKey& key) {
  return key.twins > 1 && entities.find({.kind = key.kind, .place = key.place, .twin = key.twins});
}

/// Where one node has taken another's place, the map holds either both histories or neither.
void retractDoubtful(std::map<std::string, NodeHistory>& histories) {
  for (bool again = true; std::exchange(again, false);) {
    std::set<EntityId> results;
    std::set<EntityId> stillToChange;
    for (const auto& [key, history] : histories) {
      const EntityId id = history.held ? history.result : history.original;
      if (id) (history.held ? results : stillToChange).insert(id);
    }
    for (auto& [key, history] : histories) {
      const bool originalRemains = history.original && !results.contains(history.original);
      if (!history.held || (!originalRemains && !stillToChange.contains(history.result))) continue;
      history.held = false;
      again = true;
    }
  }
}

}  // namespace

HeldEdits editsHeldBy(const NodeRules& rules, const Level& level, const KeyTable& entities,
                      std::span<const Change> changes) {
  std::vector<EntityId> unclaimed;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    if (rules.kindOf(level.entity(id)) != nullptr) unclaimed.push_back(id);
  }
  std::map<std::string, NodeHistory> histories = historiesOf(changes);
  for (auto& entry : histories) {
    NodeHistory& history = entry.second;
    const std::optional<ItemKey> key = ItemKey::parse(entry.first);
    if (!key || hasGainedTwins(entities, *key)) continue;
    if (const Item original = entities.find(*key)) history.original = EntityId(original.index);
    if (!history.deleted)
      history.result =
          catchErrors([&] { return findResult(rules, level, unclaimed, *key, history, changes); }).value_or(EntityId{});
    std::erase(unclaimed, history.result);
    // One that was added and deleted again has nothing to do with the map.
    history.held = history.result || (history.deleted && changes[history.changes.front()].tool != "add");
  }
  retractDoubtful(histories);
  std::vector<bool> held(changes.size());
  HeldEdits result;
  for (const auto& [key, history] : histories) {
    for (const std::size_t index : history.changes) held[index] = history.held;
    if (history.held) result.results[key] = history.result;
  }
  // The map's own numbers are then those that a renumbering gave.
  for (std::size_t index = 0; index < changes.size() && (held[index] || changes[index].tool == "renumber"); ++index)
    held[index] = true;
  result.byChange = std::move(held);
  return result;
}

}  // namespace nodescope
