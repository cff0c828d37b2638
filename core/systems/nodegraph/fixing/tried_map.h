#pragma once

#include "core/base/io/progress.h"
#include "core/model/editing/node_changes.h"
#include "core/nodegraph/map_graphs.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/routing/routed_pairs.h"
#include "core/systems/nodegraph/checks/symptom.h"

namespace nodescope {

/// Each table's islands, in a build that has not stopped.
std::vector<Connectivity> islandsOfTables(const Recording& build, const Passages& passages);

/// A node's number in a build; none if it is not there, or if the build has stopped.
NodeNumber numberOfEntity(const Recording& build, EntityId node);

/// The symptoms of one cause.
struct Trouble {
  const Symptom* root = nullptr;
  std::vector<const Symptom*> symptoms;  ///< The worst first, the root among them.

  Severity severity() const { return symptoms.front()->severity; }
};

/// A map with some changes to its nodes, built as the game would build it, and checked.
struct TriedMap {
  TriedMap(NodeChanges made, std::shared_ptr<const MapGraphs> built, RoutedPairs routed, const Progress& progress);
  TriedMap(const TriedMap&) = delete;
  TriedMap& operator=(const TriedMap&) = delete;

  NodeChanges changes;
  std::shared_ptr<const MapGraphs> graphs;
  RoutedPairs routes;
  std::vector<Connectivity> islands;  ///< By table; empty if the build stops.
  std::vector<Symptom> symptoms;
  std::vector<Trouble> troubles;  ///< The worst first.

  const Site& site() const { return *graphs->site(); }
  const Recording& build() const { return *graphs->recording(); }
  const PlacedNode& node(NodeNumber number) const { return build().node(build().indices[number.index()]); }
  const Symptom* symptomWith(std::string_view identity) const;
  /// Its nodes with more changes, in entity order.
  std::vector<PlacedNode> nodesWith(const NodeChanges& more) const;
  /// Its nodes whose entities come before `end`, each with its number in another build.
  std::vector<NodePairing> pairedWith(const Recording& other, EntityId end) const;
};

}  // namespace nodescope
