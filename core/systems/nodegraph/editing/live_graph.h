#pragma once

#include "core/base/io/progress.h"
#include "core/systems/nodegraph/editing/edits.h"
#include "core/systems/nodegraph/system/node_graph_system.h"

namespace nodescope {

/// A draft is quick enough to follow a drag: it has no routing tables and is not repaired.
enum class Finish : std::uint8_t { Draft, Full };

/// A map's graph with edits. It is a cheap value, and each state is built from the one before.
class LiveGraph {
 public:
  /// The map's own system, which must have a map.
  explicit LiveGraph(std::shared_ptr<const NodeGraphSystem> original);

  /// Throws Cancelled if asked to stop.
  LiveGraph with(const Edits& edits, Finish finish = Finish::Full, const Progress& progress = {}) const;

  /// With edits it has no stored graph, so that routes and findings are those of the live one.
  const std::shared_ptr<const NodeGraphSystem>& system() const { return system_; }
  const MapGraphs& graphs() const { return *system_->graphs(); }
  const MapGraphs& original() const { return *original_->graphs(); }

 private:
  std::shared_ptr<const NodeGraphSystem> original_;
  std::shared_ptr<const NodeGraphSystem> system_;
  std::shared_ptr<const MapGraphs> basis_;  ///< The latest build without repair, whose pairs are reused.
  std::shared_ptr<const Site> site_;        ///< The basis's.
  WhatIfs basisWhatIfs_;
};

/// None for anything but a node of the rebuild.
EntityId entityOfNode(const MapGraphs& graphs, Item item);
Item nodeOfEntity(const MapGraphs& graphs, EntityId entity);

}  // namespace nodescope
