#pragma once

#include <functional>
#include <span>

#include "core/base/io/error.h"
#include "core/model/editing/node_changes.h"
#include "core/model/item_key.h"
#include "core/model/operation.h"

namespace nodescope {

/// Which entities are an engine's nodes, and what can be set on them.
struct NodeRules {
  struct Kind {
    std::string_view id;
    std::string_view title;
    std::string_view className;
  };
  /// A key that holds a whole number.
  struct Number {
    std::string_view id;
    std::string_view title;
    std::string_view key;
  };

  std::span<const Kind> kinds;  ///< A new node is of the first.
  std::span<const Number> numbers;
  std::string_view helpForAdding;
  /// Brings the class into line with the values that were just set; null if it never has to.
  void (*settle)(Entity& node, const Values& values) = nullptr;

  /// Null if it is no node.
  const Kind* kindOf(const Entity& entity) const;
};

/// A map's changed entities, with the keys of those that are new.
struct EditedNodes {
  NodeChanges nodes;
  std::map<EntityId, std::string> addedKeys;

  /// None if nothing was added with it.
  EntityId addedWithKey(std::string_view key) const;
  std::string unusedKeyAt(const std::string& kind, Vec3 place) const;
  EntityId add(const Level& level, Entity entity, std::string key);
  void remove(EntityId id);
};

/// What the tools for nodes work on. The references must outlive the tools.
struct EditableNodes {
  const NodeRules& rules;
  const Level& level;  ///< As the map has it.
  const EditedNodes& edits;
  /// The entity of a node's number, name or "ent:N". Throws InputError.
  std::function<EntityId(std::string_view reference)> entityOf;

  /// The node that a parameter names, with its edits. Throws InputError.
  std::pair<EntityId, Entity> chosen(const Values& values, std::string_view parameter) const;
};

/// "add", "move", "set" and "delete". They hand the changed nodes to `systemOf`, and build nothing.
std::vector<Tool> nodeTools(const EditableNodes& map, const std::function<SystemPtr(EditedNodes)>& systemOf);

bool isNodeTool(std::string_view tool);

/// The node as one of the tools "add", "move" and "set" leaves it. Throws InputError.
Entity nodeAfter(const NodeRules& rules, Entity node, const Change& change);

// Changes for those tools. A node is named by any text that `locate` takes.
Change addNode(const NodeRules& rules, const Entity& node);
Change moveNode(std::string node, Vec3 to);
Change deleteNode(std::string node);

}  // namespace nodescope
