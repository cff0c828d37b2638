#pragma once

#include "core/base/io/progress.h"
#include "core/level/world/site.h"
#include "core/nodegraph/data/node_labels.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// Tables grow with the square of the node count, and above this they are left out.
inline constexpr std::size_t kMostRoutedNodes = 4096;

struct BuildOptions {
  int threads = 0;     ///< 0: all cores. The result does not depend on it.
  bool tables = true;  ///< Whether to build the routing tables.
  /// Gives up matching the game, for a graph in which every pair that the walks connect has a route.
  bool repair = false;
  /// An earlier build with the same solids and profile. Sight and walks belong to a pair of nodes, so they are taken
  /// from it for every pair whose nodes have kept their entity, kind and position.
  const Recording* earlier = nullptr;
  const NodeLabels* labels = nullptr;  ///< Without them, nodes show the game's numbers.
};

/// Builds a node graph as the game does. Throws Cancelled if asked to stop.
Recording buildGraph(const Site& site, const BuildOptions& options = {}, const Progress& progress = {});

/// The same from other nodes than the map's own, in entity order.
Recording buildGraph(const Site& site, std::vector<PlacedNode> nodes, const BuildOptions& options,
                     const Progress& progress = {});

}  // namespace nodescope
