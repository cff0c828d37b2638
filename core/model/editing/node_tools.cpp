#include "core/model/editing/node_tools.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr double kLargestHint = std::numeric_limits<std::int16_t>::max();

std::string exactPoint(Vec3 point) {
  // Adding zero turns -0 into 0.
  return fmt::format("{},{},{}", point.x + 0.0F, point.y + 0.0F, point.z + 0.0F);
}

Parameter nodeParameter() {
  return {"node", "Node", ParameterKind::Node};
}

/// Adds the kind, after any other choices, and the numbers.
Form withNodeValues(Form form, const NodeRules& rules, std::vector<std::string> kinds = {}) {
  for (const NodeRules::Kind& kind : rules.kinds) kinds.emplace_back(kind.id);
  form.parameters.push_back({"kind", "Kind", ParameterKind::Choice, std::move(kinds)});
  for (const NodeRules::Number& number : rules.numbers) {
    form.parameters.push_back(
        numberParameter(std::string(number.id), std::string(number.title), -kLargestHint, kLargestHint));
  }
  form.parameters.push_back(numberParameter("yaw", "Yaw", -kLargestHint, kLargestHint));
  return form;
}

Form addForm(const NodeRules& rules) {
  return withNodeValues({"add",
                         "Add a node",
                         std::string(rules.helpForAdding),
                         {{"at", "At", ParameterKind::Point},
                          unoffered({"keys", "Further keys", ParameterKind::Text}),
                          madeKeyParameter()}},
                        rules);
}

Form moveForm() {
  return {"move",
          "Move a node",
          "Click a node, and then where it should be. In edit mode (F4), drag it.",
          {nodeParameter(), {"to", "To", ParameterKind::Point}}};
}

Form setForm(const NodeRules& rules) {
  return withNodeValues({"set", "Set a node's values", "What you leave empty stays as it is.", {nodeParameter()}},
                        rules, {"unchanged"});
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
Entity withValues(const NodeRules& rules, Entity node, const Values& values) {
  if (const auto kind = std::ranges::find(rules.kinds, values.text("kind"), &NodeRules::Kind::id);
      kind != rules.kinds.end())
    node.set("classname", std::string(kind->className));
  for (const NodeRules::Number& each : rules.numbers) {
    const std::optional<double> number = values.number(each.id);
    if (number && std::lround(*number) != node.integer(each.key))
      node.set(each.key, std::to_string(std::lround(*number)));
  }
  if (const std::optional<double> yaw = values.number("yaw"); yaw && static_cast<float>(*yaw) != node.angles().y) {
    const Vec3 angles = node.angles();
    std::erase_if(node.keys, [](const KeyValue& pair) { return pair.key == "angle"; });
    node.set("angles", fmt::format("{} {} {}", angles.x, static_cast<float>(*yaw), angles.z));
  }
  if (rules.settle != nullptr) rules.settle(node, values);
  return node;
}

Entity madeNode(const NodeRules& rules, const Values& values) {
  Entity node = newNode(values.point("at"));
  std::ranges::move(furtherKeys(values), std::back_inserter(node.keys));
  return withValues(rules, std::move(node), values);
}

std::string keyForNewNode(const EditedNodes& edits, const Values& values) {
  return edits.unusedKeyAt("added-node", values.point("at"));
}

void applyAdd(const EditableNodes& map, const Values& values, EditedNodes& edits) {
  const std::optional<ItemKey> given = ItemKey::parse(values.text(kMadeKey));
  const std::string key = given ? given->text() : keyForNewNode(edits, values);
  if (!edits.addedWithKey(key)) edits.add(map.level, madeNode(map.rules, values), key);
}

void applyMove(const EditableNodes& map, const Values& values, EditedNodes& edits) {
  auto [id, node] = map.chosen(values, "node");
  edits.nodes[id] = movedTo(std::move(node), values.point("to"));
}

void applySet(const EditableNodes& map, const Values& values, EditedNodes& edits) {
  auto [id, node] = map.chosen(values, "node");
  edits.nodes[id] = withValues(map.rules, std::move(node), values);
}

void applyDelete(const EditableNodes& map, const Values& values, EditedNodes& edits) {
  edits.remove(map.chosen(values, "node").first);
}

}  // namespace

const NodeRules::Kind* NodeRules::kindOf(const Entity& entity) const {
  const auto found = std::ranges::find(kinds, entity.className(), &Kind::className);
  return found == kinds.end() ? nullptr : &*found;
}

EntityId EditedNodes::addedWithKey(std::string_view key) const {
  const auto found = std::ranges::find_if(addedKeys, [key](const auto& entry) { return entry.second == key; });
  return found == addedKeys.end() ? EntityId{} : found->first;
}

std::string EditedNodes::unusedKeyAt(const std::string& kind, Vec3 place) const {
  return unusedKey(kind, place, [this](const std::string& key) { return bool(addedWithKey(key)); });
}

EntityId EditedNodes::add(const Level& level, Entity entity, std::string key) {
  const EntityId id = unusedId(level, nodes);
  nodes[id] = std::move(entity);
  addedKeys[id] = std::move(key);
  return id;
}

void EditedNodes::remove(EntityId id) {
  nodes[id] = std::nullopt;
  // One that was added and deleted leaves no trace.
  if (addedKeys.erase(id) > 0) nodes.erase(id);
}

std::pair<EntityId, Entity> EditableNodes::chosen(const Values& values, std::string_view parameter) const {
  if (!values.has(parameter)) refuse(fmt::format("\"{}\" is needed: its number, its name or its key", parameter));
  const EntityId id = entityOf(values.text(parameter));
  const Entity* entity = editedEntity(level, edits.nodes, id);
  if (entity == nullptr || rules.kindOf(*entity) == nullptr)
    refuse(fmt::format("\"{}\" is not a node of the map", displayText(values.text(parameter))));
  return {id, *entity};
}

std::vector<Tool> nodeTools(const EditableNodes& map, const std::function<SystemPtr(EditedNodes)>& systemOf) {
  const auto editing = [&](void (*edit)(const EditableNodes&, const Values&, EditedNodes&)) {
    return [map, systemOf, edit](const Values& values, const Progress&) {
      EditedNodes edits = map.edits;
      edit(map, values, edits);
      return systemOf(std::move(edits));
    };
  };
  return {{addForm(map.rules), editing(applyAdd),
           [&edits = map.edits](const Values& values) { return keyForNewNode(edits, values); }},
          {moveForm(), editing(applyMove)},
          {setForm(map.rules), editing(applySet)},
          {{"delete", "Delete a node", "Click the node.", {nodeParameter()}}, editing(applyDelete)}};
}

bool isNodeTool(std::string_view tool) {
  return tool == "add" || tool == "move" || tool == "set" || tool == "delete";
}

Entity nodeAfter(const NodeRules& rules, Entity node, const Change& change) {
  if (change.tool == "add") return madeNode(rules, Values(addForm(rules), change.arguments));
  if (change.tool == "move") return movedTo(std::move(node), Values(moveForm(), change.arguments).point("to"));
  return withValues(rules, std::move(node), Values(setForm(rules), change.arguments));
}

Change addNode(const NodeRules& rules, const Entity& node) {
  Change change{"add", {{"at", exactPoint(node.origin())}}};
  if (const NodeRules::Kind* kind = rules.kindOf(node); kind != nullptr && kind != rules.kinds.data())
    change.arguments["kind"] = kind->id;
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

}  // namespace nodescope
