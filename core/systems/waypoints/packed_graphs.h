#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"

namespace nodescope::waypoints {

/// The graphs in a map's pakfile, with the map's own first.
std::vector<FileRef> packedGraphs(const Level& level);
/// Whether it has the name that the game looks for.
bool isGraphOf(const FileRef& graph, const Level& level);

}  // namespace nodescope::waypoints
