#include "core/model/editing/source_changes.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {

std::string nameNode(const Entity& node) {
  if (node.has("startnode")) {
    return fmt::format("{} from Node ID {} to {}", node.describe(), node.integer("startnode"), node.integer("endnode"));
  }
  return fmt::format("{} at {}", node.describe(), formatPoint(node.origin()));
}

Entity withDifference(Entity node, const Entity& before, const Entity& after) {
  std::erase_if(node.keys, [&](const KeyValue& pair) { return before.has(pair.key) && !after.has(pair.key); });
  for (const KeyValue& pair : after.keys) {
    if (!before.has(pair.key) || before.text(pair.key) != after.text(pair.key))
      node.set(pair.key, std::string(after.text(pair.key)));
  }
  return node;
}

std::string tellChange(const Entity* before, const std::optional<Entity>& after) {
  if (before == nullptr) return fmt::format("Add {}.", nameNode(*after));
  if (!after) return fmt::format("Delete {}.", nameNode(*before));
  std::vector<std::string> deeds;
  for (const KeyValue& pair : after->keys) {
    if (pair.key != "origin" && before->text(pair.key) != after->text(pair.key))
      deeds.push_back(fmt::format("set {} to \"{}\"", displayText(pair.key), displayText(pair.value)));
  }
  for (const KeyValue& pair : before->keys) {
    if (!after->has(pair.key)) deeds.push_back("remove " + displayText(pair.key));
  }
  if (before->origin() != after->origin())
    return fmt::format("Move {} to {}{}.", nameNode(*before), formatPoint(after->origin()),
                       deeds.empty() ? "" : ", and " + listed(deeds));
  return fmt::format("Change {}: {}.", nameNode(*before), listed(deeds));
}

bool hasSameValues(const Entity& a, const Entity& b) {
  const auto isIn = [](const Entity& own, const Entity& other) {
    return std::ranges::all_of(own.keys, [&](const KeyValue& pair) {
      return other.has(pair.key) && other.text(pair.key) == own.text(pair.key);
    });
  };
  return isIn(a, b) && isIn(b, a);
}

}  // namespace nodescope
