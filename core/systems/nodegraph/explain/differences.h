#pragma once

#include "core/nodegraph/map_graphs.h"

namespace nodescope {

struct DifferenceStory {
  std::string text;  ///< "3 → 7: only stored, for human; func_door "gate" (*4) is in the way"
  EntityId culprit;  ///< The entity that most likely stood elsewhere when the game built its graph.
};

/// Needs both graphs. Node numbers are the stored graph's wherever it has both ends.
DifferenceStory explainDifference(const MapGraphs& graphs, const LinkDifference& difference);

}  // namespace nodescope
