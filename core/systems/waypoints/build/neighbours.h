#pragma once

#include "core/base/io/progress.h"
#include "core/systems/waypoints/build/build_site.h"
#include "core/systems/waypoints/build/recording.h"

namespace nodescope::waypoints {

using NodePair = std::pair<NodeId, NodeId>;

/// How far away `other` may be for a node to consider it.
constexpr float rangeTo(const Node& other) {
  return other.type == NodeType::Air ? 1440 : 720;
}

/// The starts and ends of the four lines, one of which must be clear.
std::array<std::pair<Vec3, Vec3>, 4> sightLines(const BuildSite& site, const Node& node, const Node& other);

/// What an earlier build of the same site has found already. The default has nothing.
struct EarlierBuild {
  const Recording* recording = nullptr;
  std::vector<NodeId> unchanged;  ///< See `unchangedNodes`.

  /// Its numbers for two nodes, if it has both as they are now.
  std::optional<NodePair> pairOf(NodeId a, NodeId b) const;
};

/// Records candidates and pruning. Returns the pairs to test, in order, each with its lower node first.
std::vector<NodePair> chooseNeighbours(const Level& level, const EarlierBuild& earlier, const Progress& progress,
                                       Recording& recording);

}  // namespace nodescope::waypoints
