#pragma once

#include "core/base/io/file_source.h"
#include "core/model/editing/fix_finder.h"
#include "core/model/editing/node_tools.h"

namespace nodescope {

/// What edit mode, fixing and the way back to the editor need of a system whose nodes are a map's entities.
class NodeEditor : public FixFinder {
 public:
  // These build nothing.
  virtual const NodeRules& nodeRules() const = 0;
  virtual const FileRef& mapFile() const = 0;
  /// Without the edits.
  virtual const Level& mapLevel() const = 0;
  virtual const NodeChanges& nodeChanges() const = 0;
  /// The entity of a key, even if it is deleted; none if there has been none.
  virtual EntityId idOf(const ItemKey& key) const = 0;
  /// "node 12"
  virtual std::string nameOfNode(EntityId node) const = 0;
  /// Any other edit in words, for a list of them; empty if its own text will do.
  virtual std::string tellChange(const Change& /*change*/) const { return {}; }

  /// The entity that an item is, with its edits; null if it is none.
  virtual const Entity* entityOf(Item item) const = 0;
  virtual bool isSolidAt(Vec3 point) const = 0;
  /// Where a node goes that is dragged to `to`. One on the ground keeps its height above the floor.
  virtual Vec3 slide(const Entity& node, Vec2 to) const = 0;
  /// Where a copy of a node goes: this far to a side that it can see.
  virtual Vec3 placeForCopy(const Entity& node, float distance) const = 0;
};

}  // namespace nodescope
