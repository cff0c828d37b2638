#pragma once

#include "core/systems/nodegraph/explain/table_views.h"
#include "core/systems/nodegraph/system/node_graph_system.h"

namespace nodescope {

/// A point, and the node or the entity that it is, if it was given as one.
struct AskedPlace {
  Vec3 point{};
  NodeNumber node;
  EntityId entity;
};

/// Reads a question's nodes and places in one graph, and throws an InputError for a wrong one.
class Asked {
 public:
  Asked(const MapGraphs& graphs, const Values& values) : graphs_(graphs), values_(values), source_(graphs.inGame()) {}

  const MapGraphs& graphs() const { return graphs_; }
  GraphSource source() const { return source_; }
  const Values& values() const { return values_; }
  std::string text(std::string_view id) const { return values_.text(id); }
  bool flag(std::string_view id) const { return values_.flag(id).value_or(false); }

  Location place(std::string_view id) const;
  Hull hull() const;
  TableView table() const;
  NodeNumber node(std::string_view id) const;
  AskedPlace end(std::string_view id) const;

 private:
  const MapGraphs& graphs_;
  const Values& values_;
  GraphSource source_;
};

/// The stored graph alone, where that will do for these values.
const MapGraphs& graphsFor(const NodeGraphSystem& system, const Values& values, const Progress& progress);

}  // namespace nodescope
