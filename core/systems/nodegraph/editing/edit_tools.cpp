#include "core/systems/nodegraph/editing/edit_tools.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

/// The enumerators of WhatIf, and then none.
constexpr std::array<std::string_view, 4> kWhatIfWords{"open", "shut", "off", "as in the map"};
constexpr double kLargestHint = std::numeric_limits<std::int16_t>::max();

std::string exactPoint(Vec3 point) {
  // Adding zero turns -0 into 0.
  return fmt::format("{},{},{}", point.x + 0.0F, point.y + 0.0F, point.z + 0.0F);
}

Parameter nodeParameter() {
  return {"node", "Node", ParameterKind::Node};
}

Form addForm() {
  return {"add",
          "Add a node",
          "Click a floor. A node that is not an air node is a water node if it lies in water.",
          {{"at", "At", ParameterKind::Point},
           {"kind", "Kind", ParameterKind::Choice, {"land", "air"}},
           unoffered({"keys", "Further keys", ParameterKind::Text}),
           madeKeyParameter()}};
}

Form moveForm() {
  return {"move",
          "Move a node",
          "Click a node, and then where it should be. In edit mode (F4), drag it.",
          {nodeParameter(), {"to", "To", ParameterKind::Point}}};
}

Form setForm() {
  return {"set",
          "Set a node's values",
          "What you leave empty stays as it is.",
          {nodeParameter(),
           {"kind", "Kind", ParameterKind::Choice, {"unchanged", "land", "air"}},
           numberParameter("hint", "Hint", -kLargestHint, kLargestHint),
           numberParameter("activity", "Activity", -kLargestHint, kLargestHint),
           numberParameter("yaw", "Yaw", -kLargestHint, kLargestHint)}};
}

/// They are written as in a map, "targetname" "ledge", so every other piece between quotes counts.
std::vector<KeyValue> furtherKeys(const Values& values) {
  const std::optional<std::string> text = lettersAsBytes(values.text("keys"));
  if (!text || text->find_first_of(std::string_view("\0\r\n", 3)) != text->npos ||
      std::ranges::count(*text, '"') % 4 != 0)
    refuse(R"("keys" takes pairs such as "targetname" "ledge")");
  std::size_t position = 0;
  const auto nextQuoted = [&] {
    const std::size_t start = text->find('"', position) + 1;
    position = text->find('"', start) + 1;
    return text->substr(start, position - start - 1);
  };
  std::vector<KeyValue> keys;
  while (text->find('"', position) != text->npos) keys.push_back({nextQuoted(), nextQuoted()});
  std::erase_if(keys, [](const KeyValue& pair) { return pair.key == "classname" || pair.key == "origin"; });
  return keys;
}

/// Only what differs is written, so that the rest of the entity stays as the editor has it.
Entity withValues(Entity node, const Values& values) {
  if (const std::string kind = values.text("kind"); kind == "land" || kind == "air")
    node.set("classname", kind == "air" ? "info_node_air" : "info_node");
  for (const auto& [id, key] : {std::pair("hint", "hinttype"), {"activity", "activity"}}) {
    const std::optional<double> number = values.number(id);
    if (number && std::lround(*number) != node.integer(key)) node.set(key, std::to_string(std::lround(*number)));
  }
  if (const std::optional<double> yaw = values.number("yaw"); yaw && static_cast<float>(*yaw) != node.angles().y) {
    const Vec3 angles = node.angles();
    std::erase_if(node.keys, [](const KeyValue& pair) { return pair.key == "angle"; });
    node.set("angles", fmt::format("{} {} {}", angles.x, *yaw, angles.z));
  }
  return node;
}

Entity madeNode(const Values& values) {
  Entity node = withValues(newNode(values.point("at")), values);
  std::ranges::move(furtherKeys(values), std::back_inserter(node.keys));
  return node;
}

std::string unusedNodeKey(const Edits& edits, Vec3 place) {
  return unusedKey("added-node", place, [&](const std::string& key) { return bool(edits.addedWithKey(key)); });
}

std::pair<EntityId, Entity> chosenNode(const EditedMap& map, const Values& values) {
  if (!values.has("node")) refuse("\"node\" is needed: its number, its name or its key");
  const EntityId id = map.entityOf(values.text("node"));
  const Entity* entity = editedEntity(*map.site.level, map.edits.nodes, id);
  if (entity == nullptr || !isNodeEntity(*entity))
    refuse(fmt::format("\"{}\" is not a node of the map", displayText(values.text("node"))));
  return {id, *entity};
}

void applyAdd(const EditedMap& map, const Values& values, Edits& edits) {
  const std::optional<ItemKey> given = ItemKey::parse(values.text(kMadeKey));
  const std::string key = given ? given->text() : unusedNodeKey(edits, values.point("at"));
  if (edits.addedWithKey(key)) return;
  const EntityId id = unusedId(*map.site.level, edits.nodes);
  edits.nodes[id] = madeNode(values);
  edits.addedKeys[id] = key;
}

void applyMove(const EditedMap& map, const Values& values, Edits& edits) {
  auto [id, node] = chosenNode(map, values);
  edits.nodes[id] = movedTo(std::move(node), values.point("to"));
}

void applySet(const EditedMap& map, const Values& values, Edits& edits) {
  auto [id, node] = chosenNode(map, values);
  edits.nodes[id] = withValues(std::move(node), values);
}

void applyDelete(const EditedMap& map, const Values& values, Edits& edits) {
  const EntityId id = chosenNode(map, values).first;
  edits.nodes[id] = std::nullopt;
  // A node that was added and deleted leaves no trace.
  if (edits.addedKeys.erase(id) > 0) edits.nodes.erase(id);
}

void applyWhatIf(const EditedMap& map, const Values& values, Edits& edits) {
  const EntityId id = map.entityOf(values.text("entity"));
  if (id == kWorldEntity || map.site.placed(id) == nullptr)
    refuse(fmt::format("\"{}\" is not a brush entity", displayText(values.text("entity"))));
  const std::size_t state = values.choice("state").value_or(0);
  edits.whatIfs.erase(id);
  if (state == kWhatIfWords.size() - 1) return;
  edits.whatIfs[id] = static_cast<WhatIf>(state);
  if (edits.whatIfs[id] != WhatIf::Off && !isDoor(map.site, id))
    refuse(map.site.level->entity(id).describe() + " is not a door, so it can only be off");
}

void applyRepair(const EditedMap& /*map*/, const Values& values, Edits& edits) {
  edits.repair = values.text("state") != "off";
}

void applyRenumber(const EditedMap& /*map*/, const Values& /*values*/, Edits& edits) {
  edits.renumbering = nullptr;
  edits.renumbering = std::make_shared<const Renumbering>(edits);
}

}  // namespace

std::vector<Tool> editTools(const EditedMap& map, const std::function<SystemPtr(Edits)>& systemOf) {
  const auto editing = [&](void (*edit)(const EditedMap&, const Values&, Edits&)) {
    return [map, systemOf, edit](const Values& values, const Progress&) {
      Edits edits = map.edits;
      edit(map, values, edits);
      return systemOf(std::move(edits));
    };
  };
  return {{addForm(), editing(applyAdd),
           [&edits = map.edits](const Values& values) { return unusedNodeKey(edits, values.point("at")); }},
          {moveForm(), editing(applyMove)},
          {setForm(), editing(applySet)},
          {{"delete", "Delete a node", "Click the node.", {nodeParameter()}}, editing(applyDelete)},
          {{"what-if",
            "What if",
            "Click a door or another brush entity. The graph is built as if it were so; the map does not change.",
            {{"entity", "Entity", ParameterKind::Entity},
             {"state", "Suppose it", ParameterKind::Choice, {kWhatIfWords.begin(), kWhatIfWords.end()}}}},
           editing(applyWhatIf)},
          {{"repair",
            "Repair",
            "Gives every linked pair a route, which the game's own build does not.",
            {{"state", "Turn it", ParameterKind::Choice, {"on", "off"}}}},
           editing(applyRepair)},
          {{.id = "renumber", .title = "Renumber nodes", .offered = false}, editing(applyRenumber)}};
}

Entity nodeAfter(Entity node, const Change& change) {
  if (change.tool == "add") return madeNode(Values(addForm(), change.arguments));
  if (change.tool == "move") return movedTo(std::move(node), Values(moveForm(), change.arguments).point("to"));
  return withValues(std::move(node), Values(setForm(), change.arguments));
}

Change addNode(const Entity& node) {
  Change change{"add", {{"at", exactPoint(node.origin())}}};
  if (node.className() == "info_node_air") change.arguments["kind"] = "air";
  for (const KeyValue& pair : node.keys) {
    if (pair.key != "classname" && pair.key != "origin")
      change.arguments["keys"] += bytesAsLetters(fmt::format("\"{}\" \"{}\" ", pair.key, pair.value));
  }
  return change;
}

Change moveNode(std::string node, Vec3 to) {
  return {"move", {{"node", std::move(node)}, {"to", exactPoint(to)}}};
}

Change deleteNode(std::string node) {
  return {"delete", {{"node", std::move(node)}}};
}

Change supposeEntity(std::string entity, std::optional<WhatIf> whatIf) {
  const std::string_view state = whatIf ? kWhatIfWords[static_cast<std::size_t>(*whatIf)] : kWhatIfWords.back();
  return {"what-if", {{"entity", std::move(entity)}, {"state", std::string(state)}}};
}

Change switchRepair(bool on) {
  return {"repair", {{"state", on ? "on" : "off"}}};
}

Change renumberNodes() {
  return {"renumber"};
}

}  // namespace nodescope
