#pragma once

#include "core/base/io/progress.h"
#include "core/level/world/site.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

struct SeenNodes {
  /// Each node's initial links in target order, up to the limit. Those taken from an earlier build come with
  /// their hull bits, and a fate other than Untested to show it.
  std::vector<std::vector<Candidate>> links;
  std::vector<std::uint32_t> counts;  ///< Not limited.
};

/// Tests the sight between all pairs of nodes. See BuildOptions for `earlier`.
SeenNodes findSeenNodes(const Site& site, std::span<const PlacedNode> nodes, std::size_t limit,
                        const Recording* earlier, const Progress& progress);

}  // namespace nodescope
