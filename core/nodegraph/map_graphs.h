#pragma once

#include <memory>
#include <optional>

#include "core/model/overlay/overlay.h"
#include "core/model/system_input.h"
#include "core/nodegraph/comparison.h"
#include "core/nodegraph/files/nod_file.h"
#include "core/nodegraph/routing/usable_links.h"

namespace nodescope {

/// All that is known of one map's node graph: the map, the game's file and our rebuild. Any may be missing, but a
/// rebuild comes with its map. It is never copied, because the comparison points into it.
class MapGraphs {
 public:
  MapGraphs(FileRef mapFile, std::shared_ptr<const Site> site, std::optional<StoredGraph> stored,
            std::optional<Recording> recording, GraphSource inGame = GraphSource::Stored);
  MapGraphs(const MapGraphs&) = delete;
  MapGraphs& operator=(const MapGraphs&) = delete;

  const FileRef& mapFile() const { return mapFile_; }
  const Site* site() const { return site_.get(); }
  const StoredGraph* stored() const { return stored_ ? &*stored_ : nullptr; }
  const Recording* recording() const { return recording_ ? &*recording_ : nullptr; }
  /// Null unless there is both a stored graph and a rebuild.
  const Comparison* comparison() const { return comparison_ ? &*comparison_ : nullptr; }

  /// Null if there is no such graph, as after a failed build.
  const Graph* graph(GraphSource source) const;
  const Passages& passages(GraphSource source) const { return passages_[static_cast<std::size_t>(source)]; }
  /// What monsters use, and what every answer is about.
  GraphSource inGame() const { return stored_ ? inGame_ : GraphSource::Rebuilt; }

  /// Nodes and links of the stored graph give the rebuild's item where it has the same one.
  Item itemOf(GraphSource source, NodeNumber node) const;
  Item itemOf(GraphSource source, const GraphLink& link) const;
  /// A node item's number in a graph; none if that graph lacks it.
  NodeNumber numberIn(GraphSource source, Item node) const;
  NodeIndex indexOf(Item node) const;
  EntityId entityOf(GraphSource source, const GraphLink& link) const;

 private:
  FileRef mapFile_;
  std::shared_ptr<const Site> site_;
  std::optional<StoredGraph> stored_;
  std::optional<Recording> recording_;
  GraphSource inGame_;
  std::optional<Comparison> comparison_;
  std::array<Passages, 2> passages_;
};

inline Item nodeItem(NodeIndex node) {
  return {ItemKind::Node, static_cast<std::uint32_t>(node.value)};
}

}  // namespace nodescope
