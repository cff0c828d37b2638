#pragma once

#include "core/base/io/lazy.h"
#include "core/level/world/site.h"
#include "core/model/editing/node_tools.h"
#include "core/nodegraph/data/node_labels.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// How a brush entity is supposed to be, in place of how the map has it.
enum class WhatIf : std::uint8_t { Open, Shut, Off };
using WhatIfs = std::map<EntityId, WhatIf>;

struct Renumbering;

/// All that makes the live graph differ from the map's own.
struct Edits : EditedNodes {
  WhatIfs whatIfs;
  std::optional<bool> repair;                      ///< None until the user has chosen.
  std::shared_ptr<const Renumbering> renumbering;  ///< The latest; null if there has been none.

  bool empty() const { return nodes.empty() && whatIfs.empty() && !repair.value_or(false); }
};

/// The edits whose build gave the nodes the labels that they keep.
struct Renumbering {
  explicit Renumbering(Edits made) : edits(std::move(made)) {}

  Edits edits;
  Lazy<NodeLabels> labels;
};

/// In entity order.
std::vector<PlacedNode> placeEditedNodes(const Site& site, const NodeChanges& changes);

/// Where a node goes that is dragged to `to`. A land node keeps its height above the floor, up steps and down drops.
Vec3 slideNode(const Site& site, const PlacedNode& node, Vec2 to);
/// Where a copy of a node goes: this far to a side that it can see.
Vec3 placeBeside(const Site& site, const PlacedNode& node, float distance);

/// Whether a walking hull has room where the builder starts its walks from a node. Any has at a node that is not on
/// land.
bool hullFitsAt(const Site& site, const PlacedNode& node, Hull hull);

bool isDoor(const Site& site, EntityId entity);
/// Entries that do not suit their entity are ignored.
std::shared_ptr<const Site> supposing(const Site& site, const WhatIfs& whatIfs);

}  // namespace nodescope
