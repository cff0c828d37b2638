#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/workspace/project_json.h"

namespace nodescope::project_json {
namespace {

std::string readBytes(const Json& json) {
  const std::optional<std::string> bytes = lettersAsBytes(json.get_ref<const std::string&>());
  if (!bytes || bytes->find_first_of(std::string_view("\"\0", 2)) != std::string::npos)
    refuse("an entity has a character that a map cannot hold");
  return *bytes;
}

ItemKey readAnchor(const Json& json) {
  return {.kind = displayText(readBytes(json.at("class"))),
          .place = readPoint(json.at("at")),
          .twin = static_cast<int>(readNumber(json.at("twin")))};
}

Entity readNode(const Json& json) {
  Entity entity;
  for (const Json& pair : readList(json, "now")) entity.keys.push_back({readBytes(pair.at(0)), readBytes(pair.at(1))});
  if (!isNodeEntity(entity)) refuse("an edited entity is not a node");
  if (entity.has("origin") && !parsePoint(entity.text("origin"))) refuse("an edited node's origin is not a point");
  return entity;
}

/// Only these could be edited. The node's other keys were copies, and the map's own now count.
std::vector<Change> changesToNode(const ItemKey& was, const Entity& now) {
  std::vector<Change> changes;
  if (now.origin() != was.place) changes.push_back(moveNode(was.text(), now.origin()));
  Arguments values;
  if (now.className() != was.kind) values["kind"] = now.className() == "info_node_air" ? "air" : "land";
  if (now.has("hinttype")) values["hint"] = std::to_string(now.integer("hinttype"));
  if (now.has("activity")) values["activity"] = std::to_string(now.integer("activity"));
  if (now.has("angles") || now.has("angle")) values["yaw"] = fmt::format("{}", now.angles().y);
  if (values.empty()) return changes;
  values["node"] = was.text();
  changes.push_back({"set", std::move(values)});
  return changes;
}

}  // namespace

Changes readOldEdits(const Json& json) {
  Changes changes;
  const auto keep = [&](Change change) { changes.push_back({SystemId::Nodes, std::move(change)}); };
  if (std::ssize(readList(json, "nodes")) > limits::kNodes) refuse("it has more nodes than a graph can hold");
  readEach(json, "nodes", [&](const Json& node) {
    if (!node.contains("was")) {
      const Entity entity = readNode(node);
      Change change = addNode(entity);
      change.arguments[kMadeKey] =
          ItemKey{fmt::format("added-node-{}", changes.size() + 1), {}, entity.origin()}.text();
      return keep(std::move(change));
    }
    const ItemKey was = readAnchor(node.at("was"));
    if (!node.contains("now")) return keep(deleteNode(was.text()));
    std::ranges::for_each(changesToNode(was, readNode(node)), keep);
  });
  readEach(json, "whatIfs", [&](const Json& whatIf) {
    constexpr std::array<std::string_view, 3> kStates{"open", "shut", "off"};
    const auto state = std::ranges::find(kStates, whatIf.at("state").get<std::string>());
    if (state == kStates.end()) refuse("a what-if is neither open, shut nor off");
    keep(supposeEntity(readAnchor(whatIf.at("entity")).text(), static_cast<WhatIf>(state - kStates.begin())));
  });
  if (json.at("repair").get<bool>()) keep(switchRepair(true));
  return changes;
}

}  // namespace nodescope::project_json
