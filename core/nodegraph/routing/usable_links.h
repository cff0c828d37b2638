#pragma once

#include "core/level/world/site.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// For each of a graph's links, what its entity allows.
using Passages = std::vector<Passage>;

/// A link without an entity always lets monsters through.
Passage passageThrough(EntityId entity, const Site& site);
Passages passagesOf(const Recording& recording, const Site& site);
/// For a stored graph, whose entities are found by model name. Without its map, each is taken for a door.
Passages passagesOf(const Graph& graph, const Site* site);

inline bool isUsable(HullBits bits, Passage passage, TableId table) {
  return (bits & bitOf(table.hull)) != 0 && passage != Passage::Never && (passage != Passage::WithDoors || table.doors);
}

/// The links that one table may use, each node's in stored order.
class UsableLinks {
 public:
  struct Edge {
    std::int32_t to;
    float weight;
    bool operator==(const Edge&) const = default;
  };

  UsableLinks(const Graph& graph, const Passages& passages, TableId table);
  explicit UsableLinks(std::span<const std::vector<Edge>> edgesByNode);

  std::size_t nodeCount() const { return starts_.size() - 1; }
  std::span<const Edge> from(std::size_t node) const {
    return {edges_.data() + starts_[node], edges_.data() + starts_[node + 1]};
  }
  bool operator==(const UsableLinks&) const = default;

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Edge> edges_;
};

}  // namespace nodescope
