#include "core/workspace/map_summary.h"

#include "core/io/parallel.h"
#include "core/io/text.h"
#include "core/nodegraph/stages/place.h"
#include "core/workspace/map_files.h"

namespace nodescope {
namespace {

MapSummary summarise(const FileRef& map, const OpenOptions& options, const Progress& progress) {
  const Result<MapFiles> files = loadMapFiles(map, options, progress);
  if (!files) return {.error = files.error()};
  MapSummary summary{placeNodes(*files->site).size()};
  if (files->graphError) summary.graph = GraphStatus::Unreadable;
  if (files->stored) {
    summary.graph = files->stored->graph.nodes.size() == summary.nodes ? GraphStatus::Stored : GraphStatus::OutOfDate;
    summary.storedLinks = files->stored->graph.links.size();
  }
  return summary;
}

}  // namespace

std::string_view nameOf(GraphStatus status) {
  return std::array{"none", "stored", "out of date", "unreadable"}[static_cast<std::size_t>(status)];
}

std::string MapSummary::remark() const {
  if (error) return error->cause;
  return std::string(nameOf(graph)) + (graph == GraphStatus::Stored ? ", " + counted(storedLinks, "link") : "");
}

std::vector<MapSummary> summariseMaps(const std::vector<FileRef>& maps, OpenOptions options, const Progress& progress) {
  options.textures = false;
  std::vector<MapSummary> summaries(maps.size());
  const Progress quiet{{}, progress.cancelled};
  withThreads(options.threads, [&] {
    parallelFor(maps.size(), progress, "Reading the maps",
                [&](std::size_t index) { summaries[index] = summarise(maps[index], options, quiet); });
  });
  return summaries;
}

}  // namespace nodescope
