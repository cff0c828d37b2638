#include "core/systems/waypoints/packed_graphs.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"

namespace nodescope::waypoints {

std::vector<FileRef> packedGraphs(const Level& level) {
  const auto folder =
      level.source && level.source->pakfile.source ? level.source->pakfile.find("maps/graphs") : std::nullopt;
  if (!folder) return {};
  std::vector<FileRef> graphs;
  for (const std::string& name : folder->source->list(folder->path)) {
    FileRef file{folder->source, folder->path + "/" + name};
    if (file.extension() == ".ain") graphs.push_back(std::move(file));
  }
  std::stable_partition(graphs.begin(), graphs.end(), [&](const FileRef& graph) { return isGraphOf(graph, level); });
  return graphs;
}

bool isGraphOf(const FileRef& graph, const Level& level) {
  return foldedName(graph.stem()) == foldedName(level.name);
}

}  // namespace nodescope::waypoints
