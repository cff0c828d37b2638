#pragma once

#include "core/workspace/workspace.h"

namespace nodescope {

enum class GraphStatus : std::uint8_t { None, Stored, OutOfDate, Unreadable };
/// "none", "stored", "out of date" or "unreadable"
std::string_view nameOf(GraphStatus status);

/// What a list of maps says of one, without building its graph.
struct MapSummary {
  std::size_t nodes = 0;
  GraphStatus graph = GraphStatus::None;
  std::size_t storedLinks = 0;
  std::optional<Error> error;  ///< Why the map cannot be read.

  /// The graph's status or the error's cause, fit to show.
  std::string remark() const;
};

/// One for each map, in the same order.
std::vector<MapSummary> summariseMaps(const std::vector<FileRef>& maps, OpenOptions options,
                                      const Progress& progress = {});

}  // namespace nodescope
