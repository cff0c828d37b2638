#pragma once

#include "core/base/io/file_source.h"
#include "core/systems/waypoints/graph.h"

namespace nodescope::waypoints {

/// Reads versions 35, 37, 41 and 42. The number of hulls is the one that fits the file's size.
Result<Graph> loadAin(const FileRef& file);
/// A loaded graph gives its file's bytes back.
Bytes encodeAin(const Graph& graph);

}  // namespace nodescope::waypoints
