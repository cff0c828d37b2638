#pragma once

#include "core/systems/waypoints/editing/waypoint_map.h"
#include "core/systems/waypoints/network.h"

namespace nodescope::waypoints {

/// A map's stored or rebuilt graph with edits to its entities. It builds nothing until that is needed, so a long list
/// of changes costs one build. Any thread may use it, and what takes a Progress throws Cancelled if asked to stop.
class LiveGraph {
 public:
  explicit LiveGraph(std::shared_ptr<const WaypointMap> map, EditedNodes edits = {})
      : map_(std::move(map)), edits_(std::move(edits)) {}

  const WaypointMap& map() const { return *map_; }
  GraphSource source() const { return map_->input().shown; }
  const EditedNodes& edits() const { return edits_; }
  bool isEdited() const { return !edits_.nodes.empty(); }
  /// With other edits in place of these. A node that they add gets a Node ID of its own.
  std::shared_ptr<const LiveGraph> with(EditedNodes edits) const;

  /// The map's input with the edited entities, of which a deleted one has no keys. An edited level has no geometry.
  const std::shared_ptr<const SystemInput>& input() const;
  /// The rebuild, whichever graph this is. Throws InputError without a map.
  const Recording& recording(const Progress& progress = {}) const;
  /// As a file would hold it. An edited stored graph is rebuilt only where the edits make a difference.
  const Graph& graph(const Progress& progress = {}) const;
  /// As the game holds it when the map starts.
  const std::shared_ptr<const Network>& network(const Progress& progress = {}) const;

 private:
  std::shared_ptr<const WaypointMap> map_;
  EditedNodes edits_;
  Lazy<std::shared_ptr<const SystemInput>> input_;
  Lazy<Recording> recording_;
  Lazy<Graph> patched_;
  Lazy<std::shared_ptr<const Network>> network_;
};

using LiveGraphPtr = std::shared_ptr<const LiveGraph>;

}  // namespace nodescope::waypoints
