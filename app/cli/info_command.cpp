#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"
#include "core/base/io/text.h"
#include "core/workspace/map_summary.h"

namespace nodescope {
namespace {

void listMaps(const std::filesystem::path& path, Invocation& call) {
  const Collection collection = openCollection(path, call.progress()).value();
  for (const std::string& note : collection.notes) call.note(note);
  const std::vector<MapSummary> summaries = summariseMaps(collection.maps, call.openOptions(), call.progress());
  std::size_t width = 3;
  for (const FileRef& map : collection.maps) width = std::max(width, letterCount(collection.nameOf(map)));
  call.say(fmt::format("{}: {}", collection.root.describe(), counted(summaries.size(), "map")));
  call.say(fmt::format("{:<{}}  Nodes  Graph", "Map", width));
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    const MapSummary& summary = summaries[index];
    const std::string name = collection.nameOf(collection.maps[index]);
    call.say(fmt::format("{:<{}}  {:>5}  {}", name, width, summary.error ? "-" : std::to_string(summary.nodes),
                         summary.remark()));
    call.json()["maps"].push_back(
        summary.error ? Json{{"map", name}, {"error", summary.error->cause}}
                      : Json{{"map", name}, {"nodes", summary.nodes}, {"graph", nameOf(summary.graph)}});
  }
}

/// For a map that is about something else. The mesh's keys go under "botMesh", but for its two counts.
void addBotMesh(const Workspace& workspace, Invocation& call) {
  if (workspace.storedFile(SystemId::NavMesh) == nullptr) return;
  const Result<OpenSystem> mesh = workspace.withGraph(GraphSource::Stored).system(SystemId::NavMesh);
  if (!mesh) return call.note("The stored mesh cannot be read. " + mesh.error().message());
  Json all = std::exchange(call.json(), Json::object());
  askAndPrint(*mesh->system, "info", {}, call);
  for (const char* key : {"areas", "connections"}) all[key] = call.json()[key];
  all["botMesh"] = std::move(call.json());
  call.json() = std::move(all);
}

ExitStatus runInfo(Invocation& call) {
  if (const auto path = pathFromUtf8(call.value("FILE")); isCollection(path) && !call.has("--map")) {
    listMaps(path, call);
    return ExitStatus::Fine;
  }
  call.wantTextures();
  const Workspace workspace = call.open(call.value("FILE"));
  const SystemId id =
      workspace.systems().front() == SystemId::Report ? SystemId::Report : chosenSystem(call, workspace);
  // The node graph's answer is the one that tells of a GoldSrc map.
  if (workspace.files().site && id != SystemId::Nodes && id != SystemId::Report)
    askAndPrint(*workspace.editedNodeGraph(), "info", {}, call);
  askAndPrint(*openSystem(withOptions(workspace, id, call), id, call).system, "info", {}, call);
  if (id == SystemId::Nodes || id == SystemId::Waypoints) addBotMesh(workspace, call);
  return ExitStatus::Fine;
}

}  // namespace

Command infoCommand() {
  return {"info",
          "Say what a file is, and what belongs to it",
          "info maps/c1a0.bsp",
          {{"FILE",
            "A map (.bsp, .map), a graph (.nod, .ain), a mesh (.nav), a report (.nrp), or an archive or a mod folder "
            "to list",
            CommandOption::Kind::Required},
           wadsOption()},
          runInfo,
          Command::Systems::Any};
}

}  // namespace nodescope
