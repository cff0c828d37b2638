#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"
#include "core/systems/waypoints/graph.h"

namespace nodescope::waypoints {

/// Which of its tests a game makes before it uses a stored graph. Every game tests the version.
struct GraphTests {
  bool revision = true;
  bool fileTime = true;
};

/// Valve's own games skip some, and are known by the folder that holds `maps`.
GraphTests graphTestsFor(const FileRef& map);

bool isOfOtherRevision(const Graph& stored, const Level& level);

}  // namespace nodescope::waypoints
