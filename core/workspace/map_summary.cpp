#include "core/workspace/map_summary.h"

#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/nodegraph/stages/place.h"
#include "core/workspace/system_types.h"

namespace nodescope {
namespace {

/// For a map whose game has no .nod: its nodes as entities, and whether the game's own file can be read.
MapSummary summariseOther(const SystemType& type, const MapFiles& files) {
  MapSummary summary{countNodeEntities(*files.level)};
  std::vector<std::string> notes;
  const SystemInput input = inputFor(type, files, notes);
  if (input.shown == GraphSource::Stored)
    summary.graph = openSystem(type, input) ? GraphStatus::Stored : GraphStatus::Unreadable;
  return summary;
}

MapSummary summarise(const FileRef& map, const OpenOptions& options, const Progress& progress) {
  const Result<MapFiles> files = loadMapFiles(map, options, progress);
  if (!files) return {.error = files.error()};
  if (const SystemType* type = naturalSystem(*files)) return summariseOther(*type, *files);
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
  return std::string(nameOf(graph)) +
         (graph == GraphStatus::Stored && storedLinks > 0 ? ", " + counted(storedLinks, "link") : "");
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
