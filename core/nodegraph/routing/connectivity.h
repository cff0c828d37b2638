#pragma once

#include "core/nodegraph/routing/usable_links.h"

namespace nodescope {

/// Who can get where over one table's links, whatever the table itself says.
class Connectivity {
 public:
  explicit Connectivity(const UsableLinks& links);

  bool reaches(NodeNumber from, NodeNumber to) const {
    return (reach_[groupOf(from) * words_ + to.index() / 64] >> (to.index() % 64) & 1U) != 0;
  }
  /// Nodes that can all reach each other form an island. Islands are numbered from the largest.
  std::size_t groupOf(NodeNumber node) const { return groups_[node.index()]; }
  const std::vector<std::vector<NodeNumber>>& islands() const { return islands_; }

 private:
  std::size_t words_;
  std::vector<std::size_t> groups_;
  std::vector<std::vector<NodeNumber>> islands_;
  std::vector<std::uint64_t> reach_;  ///< A row of bits per island.
};

/// Walkers use land nodes, and the fly hull the others.
constexpr bool isFor(Hull hull, NodeKind kind) {
  return (hull == Hull::Fly) != (kind == NodeKind::Land);
}

}  // namespace nodescope
