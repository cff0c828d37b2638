#include "core/workspace/map_summary.h"

#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/nodegraph/stages/place.h"
#include "core/workspace/system_types.h"

namespace nodescope {
namespace {

/// For a map whose game has no .nod: its nodes as entities, and whether the game's own file can be read.
MapSummary summariseOther(const Workspace& workspace, const Progress& progress) {
  MapSummary summary{countNodeEntities(*workspace.level())};
  if (workspace.graphOf(workspace.naturalSystem()) == GraphSource::Stored)
    summary.graph =
        workspace.system(workspace.naturalSystem(), progress) ? GraphStatus::Stored : GraphStatus::Unreadable;
  return summary;
}

MapSummary summarise(const FileRef& map, const OpenOptions& options, const Progress& progress) {
  const Result<Workspace> workspace = Workspace::ofFile(map, options, progress);
  if (!workspace) return {.error = workspace.error()};
  if (workspace->naturalSystem() != SystemId::Nodes) return summariseOther(*workspace, progress);
  const MapFiles& files = workspace->files();
  MapSummary summary{placeNodes(*files.site).size()};
  if (files.graphError) summary.graph = GraphStatus::Unreadable;
  if (files.stored) {
    summary.graph = files.stored->graph.nodes.size() == summary.nodes ? GraphStatus::Stored : GraphStatus::OutOfDate;
    summary.storedLinks = files.stored->graph.links.size();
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
  options.textures = options.rebuildsUnreadable = false;
  std::vector<MapSummary> summaries(maps.size());
  const Progress quiet{{}, progress.cancelled};
  parallelFor(maps.size(), progress, "Reading the maps",
              [&](std::size_t index) { summaries[index] = summarise(maps[index], options, quiet); });
  return summaries;
}

}  // namespace nodescope
