#pragma once

#include <functional>
#include <span>

#include "core/model/item_key.h"
#include "core/model/operation.h"
#include "core/systems/nodegraph/editing/edits.h"

namespace nodescope {

const NodeRules& halfLifeNodeRules();

/// What the node graph's tools work on.
struct EditedMap {
  const Site& site;  ///< As the map has it.
  const Edits& edits;
  /// The entity of a node's number, name or "ent:N". Throws InputError.
  std::function<EntityId(std::string_view reference)> entityOf;
};

/// They hand changed edits to `systemOf`, and build nothing.
std::vector<Tool> editTools(const EditedMap& map, const std::function<SystemPtr(Edits)>& systemOf);

// Changes for those tools. An item is named by any text that `locate` takes.
Change addNode(const Entity& node);
/// None: as in the map.
Change supposeEntity(std::string entity, std::optional<WhatIf> whatIf);
Change switchRepair(bool on);
/// Nodes that keep their labels take the numbers that the game would now give them.
Change renumberNodes();

}  // namespace nodescope
