#pragma once

#include "core/nodegraph/map_graphs.h"
#include "core/systems/nodegraph/editing/edits.h"

namespace nodescope {

/// Finds an entity again after the map has been saved or compiled anew, which shifts entity and model numbers.
struct Anchor {
  std::string className;
  Vec3 place{0};  ///< Its origin, or the middle of its brushes.
  int twin = 0;   ///< How many of its class come before it in the same place.
};

struct AnchoredNode {
  std::optional<Anchor> was;  ///< None for an added node.
  std::optional<Entity> now;  ///< None for a deleted one.
};

/// Edits that do not depend on entity numbers.
struct AnchoredEdits {
  std::vector<AnchoredNode> nodes;
  std::vector<std::pair<Anchor, WhatIf>> whatIfs;
  bool repair = false;
};

struct AttachedEdits {
  Edits edits;
  std::size_t adopted = 0;   ///< Edits that the map now has itself, and that are left out.
  std::size_t orphaned = 0;  ///< Changed nodes whose original is gone. They are kept as added nodes.
  std::size_t lost = 0;      ///< What-ifs whose entity is gone.
};

AnchoredEdits anchorEdits(const Level& level, const Edits& edits);
AttachedEdits attachEdits(const Level& level, const AnchoredEdits& anchored);

/// The same node, link or entity in another build: by id if both are of one level, and otherwise by place.
Item carryItem(const MapGraphs& from, const MapGraphs& to, Item item);

/// "2 nodes new or moved, 1 gone; links 120 → 124", for two versions of a map.
std::string describeChange(const MapGraphs& before, const MapGraphs& after);

}  // namespace nodescope
