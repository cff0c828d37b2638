#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "core/systems/navmesh/analysis/open_areas.h"
#include "core/systems/navmesh/network.h"

namespace nodescope::navmesh {

/// A mesh's links with their plain costs, by the areas' indices.
struct Ways {
  using Node = std::uint32_t;
  using Neighbours = std::vector<std::pair<Node, float>>;

  explicit Ways(const Network& network);

  std::vector<Neighbours> out;
  std::vector<Neighbours> in;
};

/// An area, with every area's cheapest way to it while nothing is blocked.
struct Goal {
  static constexpr float kNoWay = 1e7F;

  void findWays(const Ways& ways);

  Ways::Node area = 0;
  std::vector<float> left;
  std::vector<Ways::Node> next;
};

/// The shortest routes from one area to a goal, while more and more areas are blocked. A large mesh needs a million,
/// so this A* ends where it meets a free way to the goal, and after a block it goes on with what that has not cut off.
class Rerouter {
 public:
  using Node = Ways::Node;

  Rerouter(const Ways& ways, Node start);

  /// Lifts all blocks. The goal must outlive its routes.
  void aimAt(const Goal& goal);
  void block(Node area);
  std::size_t blockCount() const { return blocks_.size(); }
  /// The route's first part, after which the goal's `next` leads on. Empty if there is none.
  std::vector<Node> route();

 private:
  static constexpr float kUnreached = std::numeric_limits<float>::infinity();
  struct State {
    float cost = kUnreached;
    float toBeat = kUnreached;  ///< The cost, or 0 if it is closed or blocked.
    Node parent = 0;
    bool closed = false;
    bool blocked = false;
    bool cutIn = false;  ///< Its own way to the goal meets a block.
  };
  /// What a failed search reached. With the same blocks, no goal outside it needs a search.
  struct Enclosure {
    std::vector<Node> blocks;
    std::vector<bool> inside;
  };

  void reach(Node area, Node parent, float cost);
  bool hasFreeWay(Node from);
  bool isShutIn() const;

  const Ways& ways_;
  Node start_;
  const Goal* goal_ = nullptr;
  std::vector<State> states_;
  OpenAreas open_;  ///< With stale entries.
  std::vector<Node> lost_;
  std::vector<Node> blocks_;
  std::vector<Enclosure> enclosures_;
};

}  // namespace nodescope::navmesh
