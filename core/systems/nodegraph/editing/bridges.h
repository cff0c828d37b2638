#pragma once

#include "core/nodegraph/data/recording.h"
#include "core/systems/nodegraph/editing/node_floor.h"

namespace nodescope {

/// Finds rows of new nodes that link two others over a floor. It refers to the site and the floor.
class BridgeBuilder {
 public:
  /// Two nodes whose parts of the floor touch.
  struct Border {
    NodeIndex first;
    NodeIndex second;
    std::vector<std::size_t> path;  ///< The cells between them.
  };

  BridgeBuilder(const Site& site, const NodeFloor& floor, TableId table) : site_(site), floor_(floor), table_(table) {}

  PlacedNode nodeAt(std::size_t cell, EntityId id = {}) const;
  bool canHoldNode(std::size_t cell) const;

  /// Each cell belongs to its nearest node by walking. The shortest walks come first.
  std::vector<Border> bordersOf(std::span<const PlacedNode> nodes) const;
  /// The fewest nodes on a path of cells that link one node to the other. Neighbours of the path are tried too.
  std::optional<std::vector<PlacedNode>> bridge(const PlacedNode& from, const PlacedNode& to,
                                                std::span<const std::size_t> path) const;

 private:
  bool linksBothWays(const PlacedNode& a, const PlacedNode& b) const;
  /// The fewest of the other places that link the first to `to`, from the last back.
  std::optional<std::vector<PlacedNode>> shortestChain(std::span<const PlacedNode> places, const PlacedNode& to) const;

  const Site& site_;
  const NodeFloor& floor_;
  TableId table_;
};

}  // namespace nodescope
