#include "core/workspace/workspace.h"

#include <algorithm>

#include "core/nodegraph/builder.h"
#include "core/systems/nodegraph/system/node_graph_system.h"
#include "core/systems/nodegraph/system/report_system.h"
#include "core/workspace/system_types.h"

namespace nodescope {
namespace {

SystemSlot nodeGraphSlot(const MapFiles& files, int threads) {
  return {std::string(kNodeGraphId), "Node graph", [files, threads](const Progress& progress) -> Result<SystemPtr> {
            std::optional<Recording> recording;
            if (files.site) {
              recording = buildGraph(*files.site, {.threads = threads, .repair = files.hasRepairedGraph()}, progress);
            }
            const GraphSource shown = recording ? GraphSource::Rebuilt : GraphSource::Stored;
            auto graphs =
                std::make_shared<const MapGraphs>(files.mapFile, files.site, files.stored, std::move(recording));
            return SystemPtr(std::make_shared<const NodeGraphSystem>(std::move(graphs), shown));
          }};
}

/// The game's file if there is one, and our build if there can be one.
void addSlots(const SystemType& type, const MapFiles& files, Workspace& workspace) {
  SystemInput input = inputFor(type, files, workspace.notes);
  const auto add = [&](std::string id, std::string_view title) {
    workspace.systems.push_back({std::move(id), std::string(title), [&type, input](const Progress& progress) {
                                   return openSystem(type, input, progress);
                                 }});
  };
  if (input.shown == GraphSource::Stored) add(std::string(type.id) + "-stored", type.storedTitle);
  input.shown = GraphSource::Rebuilt;
  if (input.level && type.refusal(*input.level).empty()) add(std::string(type.id), type.title);
}

void listSystems(const MapFiles& files, int threads, Workspace& workspace) {
  const SystemType* natural = naturalSystem(files);
  if (natural != nullptr) addSlots(*natural, files, workspace);
  if (files.site || files.stored) workspace.systems.push_back(nodeGraphSlot(files, threads));
  for (const SystemType& type : systemTypes()) {
    if (&type != natural) addSlots(type, files, workspace);
  }
}

/// A stored file beside the map that cannot be read costs only its own tab.
Status buildFirst(const MapFiles& files, Workspace& workspace, const Progress& progress) {
  SystemSlot& first = workspace.systems.front();
  Result<SystemPtr> built = first.build(progress);
  if (built) {
    first.ready = std::move(*built);
    return Done{};
  }
  if (files.named || workspace.systems.size() == 1) return Failure(built.error());
  workspace.notes.push_back(built.error().message());
  workspace.systems.erase(workspace.systems.begin());
  return buildFirst(files, workspace, progress);
}

}  // namespace

Result<SystemPtr> SystemSlot::build(const Progress& progress) const {
  return ready ? ready : make(progress);
}

Result<Workspace> openWorkspace(const FileRef& file, const OpenOptions& options, const Progress& progress) {
  Workspace workspace{file};
  if (file.extension() == ".nrp") {
    Result<GameReport> report = loadNrp(file);
    if (!report) return Failure(report.error());
    const SystemPtr system = makeReportSystem(std::move(*report));
    workspace.systems.push_back({"report", system->name(), {}, system});
  }
  Result<MapFiles> files = loadMapFiles(file, options, progress);
  if (!files && workspace.systems.empty()) return Failure(files.error());
  if (!files) {
    workspace.notes.push_back("The report is shown alone. " + files.error().message());
    return workspace;
  }

  workspace.notes = std::move(files->notes);
  workspace.mapFile = files->mapFile;
  workspace.level = files->level;
  workspace.models = files->models;
  listSystems(*files, options.threads, workspace);
  if (const Status built = buildFirst(*files, workspace, progress); !built) return Failure(built.error());
  // Editing starts from the node graph, so that one is there even when another is shown first.
  const auto nodes = std::ranges::find(workspace.systems, kNodeGraphId, &SystemSlot::id);
  if (nodes != workspace.systems.end()) nodes->ready = *nodes->build(progress);
  return workspace;
}

Workspace withScenery(Workspace workspace, Level scenery) {
  workspace.models = {{.entity = kWorldEntity, .role = ModelRole::World, .reach = scenery.models.front().bounds}};
  workspace.level = std::make_shared<const Level>(std::move(scenery));
  const SystemType& sectors = *systemWithId("sectors");
  std::erase_if(workspace.systems, [&](const SystemSlot& slot) { return slot.id == sectors.id; });
  addSlots(sectors, {.level = workspace.level, .models = workspace.models}, workspace);
  return workspace;
}

}  // namespace nodescope
