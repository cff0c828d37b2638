#include "core/workspace/workspace.h"

#include "core/nodegraph/builder.h"
#include "core/nodegraph/system/node_graph_system.h"
#include "core/nodegraph/system/report_system.h"
#include "core/workspace/map_files.h"

namespace nodescope {

Result<Workspace> openWorkspace(const FileRef& file, const OpenOptions& options, const Progress& progress) {
  Workspace workspace{file};
  if (file.extension() == ".nrp") {
    Result<GameReport> report = loadNrp(file);
    if (!report) return report.error();
    workspace.systems.push_back(makeReportSystem(std::move(*report)));
  }
  Result<MapFiles> files = loadMapFiles(file, options, progress);
  if (!files && workspace.systems.empty()) return files.error();
  if (!files) {
    workspace.notes.push_back("The report is shown alone. " + files.error().message());
    return workspace;
  }

  workspace.notes = std::move(files->notes);
  std::optional<Recording> recording;
  if (files->site) {
    workspace.level = files->site->level;
    workspace.models = files->site->models;
    recording = buildGraph(*files->site, {.threads = options.threads, .repair = files->hasRepairedGraph()}, progress);
  }
  const GraphSource shown = recording ? GraphSource::Rebuilt : GraphSource::Stored;
  auto graphs =
      std::make_shared<const MapGraphs>(files->mapFile, files->site, std::move(files->stored), std::move(recording));
  workspace.systems.push_back(std::make_shared<const NodeGraphSystem>(std::move(graphs), shown));
  return workspace;
}

Workspace withScenery(Workspace workspace, Level scenery) {
  workspace.models = {{.entity = kWorldEntity, .role = ModelRole::World, .reach = scenery.models.front().bounds}};
  workspace.level = std::make_shared<const Level>(std::move(scenery));
  return workspace;
}

FileRef sampleMap() {
  return builtInFile("sample/maps/sample.map");
}

}  // namespace nodescope
