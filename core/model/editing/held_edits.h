#pragma once

#include <span>

#include "core/model/editing/node_tools.h"

namespace nodescope {

struct HeldEdits {
  std::vector<bool> byChange;
  std::map<std::string, EntityId, std::less<>>
      results;  ///< By a changed node's key: the map's node that it has become.
};

/// Which changes to nodes the map has itself, as it does after they were sent to the editor or written into it.
/// `entities` are the level's.
HeldEdits editsHeldBy(const NodeRules& rules, const Level& level, const KeyTable& entities,
                      std::span<const Change> changes);

}  // namespace nodescope
