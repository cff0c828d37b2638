#pragma once

#include <array>
#include <mutex>

#include "core/base/io/lazy.h"
#include "core/nodegraph/map_graphs.h"
#include "core/systems/nodegraph/editing/edits.h"

namespace nodescope {

/// There is a map, a stored graph, or both.
struct NodeGraphFiles {
  FileRef mapFile;
  std::shared_ptr<const Site> site;
  std::optional<StoredGraph> stored;
  std::optional<Error> mapError;    ///< Why the map beside the graph could not be read.
  std::optional<Error> graphError;  ///< Why the graph beside the map could not be read.

  /// Such a graph is set against a rebuild that is repaired too.
  bool hasRepairedGraph() const { return stored && stored->graph.repaired; }
  /// These throw an InputError that says what is missing.
  const Site& requireMap() const;
  const StoredGraph& requireStored() const;
};

/// A draft is quick enough to follow a drag: it has no routing tables and is not repaired.
enum class Finish : std::uint8_t { Draft, Full };

/// What all states of one map's node graph share: its files, and the builds that spare work. Any thread may use it.
class NodeGraphMap {
 public:
  explicit NodeGraphMap(NodeGraphFiles files) : files_(std::move(files)) {}

  const NodeGraphFiles& files() const { return files_; }
  /// The keys of the map's entities.
  const KeyTable& entities() const;

  /// The map's own rebuild, beside the stored graph.
  const std::shared_ptr<const MapGraphs>& rebuild(bool repair, const Progress& progress) const;
  /// The stored graph is set aside, since it is another map's. Without labels, nodes show the game's numbers.
  std::shared_ptr<const MapGraphs> rebuildWith(const Edits& edits, Finish finish, const NodeLabels* labels,
                                               const Progress& progress) const;
  /// The numbers of the map's own rebuild, or of the latest renumbering.
  const NodeLabels& labelsFor(const Edits& edits, const Progress& progress) const;

 private:
  /// The latest build without repair. Its sight and walks serve for every pair of nodes that an edit leaves alone.
  struct Basis {
    std::shared_ptr<const MapGraphs> graphs;
    std::shared_ptr<const Site> site;
    WhatIfs whatIfs;
  };

  NodeGraphFiles files_;
  Lazy<KeyTable> entities_;
  Lazy<NodeLabels> ownLabels_;
  std::array<Lazy<std::shared_ptr<const MapGraphs>>, 2> rebuilds_;
  mutable std::mutex mutex_;
  mutable Basis basis_;
};

/// "2 nodes in new places, 1 gone from old ones; 124 links, 120 before", for two versions of a map.
std::string describeRevision(const Recording& before, const Recording& after);

}  // namespace nodescope
