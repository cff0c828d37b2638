#pragma once

#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// One node in two versions of a map. Either may lack it.
struct VersionedNode {
  NodeIndex before;
  NodeIndex after;
};

/// Every node of both. They are paired by kind and place, and those left over with the nearest that has moved a little.
std::vector<VersionedNode> pairNodes(const Recording& before, const Recording& after);

}  // namespace nodescope
