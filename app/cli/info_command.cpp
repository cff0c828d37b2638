#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/cli/system_options.h"
#include "core/base/io/text.h"
#include "core/level/loaders/wad.h"
#include "core/nodegraph/files/nrp_reader.h"
#include "core/nodegraph/stages/place.h"
#include "core/workspace/map_summary.h"

namespace nodescope {
namespace {

template <class Nodes>
std::string describeKinds(const Nodes& nodes, Json& json) {
  std::vector<std::string> parts;
  for (const NodeKind kind : {NodeKind::Land, NodeKind::Air, NodeKind::Water}) {
    const auto count = std::ranges::count(nodes, kind, &Nodes::value_type::kind);
    json[std::string(nameOf(kind))] = count;
    if (count > 0) parts.push_back(fmt::format("{} {}", count, nameOf(kind)));
  }
  return counted(nodes.size(), "node") + (parts.empty() ? "" : " (" + listed(parts) + ")");
}

void describeMap(const MapFiles& files, Invocation& call) {
  const Level& level = *files.site->level;
  const std::string format = std::array{"GoldSrc BSP 30", "GoldSrc BSP 30, Blue Shift's lump order",
                                        "map source"}[static_cast<int>(level.format)];
  const std::vector<PlacedNode> nodes = placeNodes(*files.site);
  Json map{{"file", files.mapFile.describe()},     {"format", format},
           {"entities", level.entities.size()},    {"models", level.models.size()},
           {"faces", level.geometry.faces.size()}, {"nodes", nodes.size()}};
  call.say(fmt::format("Map:   {}\n       {}; {} entities, {} models, {} faces\n       {}", files.mapFile.describe(),
                       format, level.entities.size(), level.models.size(), level.geometry.faces.size(),
                       describeKinds(nodes, map["kinds"])));
  const TextureCount textures = countTextures(level.geometry);
  map.update({{"textures", textures.total}, {"texturesFound", textures.found}});
  call.say(fmt::format("       {} of {} found", textures.found, counted(textures.total, "texture")));
  call.json()["map"] = std::move(map);
}

void describeGraph(const StoredGraph& stored, Invocation& call) {
  const Graph& graph = stored.graph;
  call.json().update({{"graph", stored.file.describe()},
                      {"version", graph.version},
                      {"nodes", graph.nodes.size()},
                      {"links", graph.links.size()},
                      {"routeBytes", graph.routeBytes.size()}});
  call.say(fmt::format("Graph: {}\n       version {} ({})\n       {}, {}, {}", stored.file.describe(), graph.version,
                       writerOf(graph.version).game, describeKinds(graph.nodes, call.json()["kinds"]),
                       counted(graph.links.size(), "link"), counted(graph.routeBytes.size(), "route byte")));
}

ExitStatus describeReport(const FileRef& file, Invocation& call) {
  const GameReport report = loadNrp(file).value();
  const auto links = static_cast<std::size_t>(std::ranges::count(report.links, Fate::Final, &GameReport::Link::fate));
  call.json().update({{"report", file.describe()},
                      {"nodes", report.nodes.size()},
                      {"initialLinks", report.links.size()},
                      {"links", links},
                      {"built", report.complete}});
  call.say(fmt::format("Report: {}\n        {}, {}, {}", file.describe(), counted(report.nodes.size(), "node"),
                       counted(report.links.size(), "initial link"),
                       report.complete ? counted(links, "final link") : "and then the build stopped"));
  return ExitStatus::Fine;
}

void listMaps(const std::filesystem::path& path, Invocation& call) {
  const Collection collection = openCollection(path, call.progress()).value();
  for (const std::string& note : collection.notes) call.note(note);
  const std::vector<MapSummary> summaries = summariseMaps(collection.maps, call.openOptions(), call.progress());
  std::size_t width = 3;
  for (const FileRef& map : collection.maps) width = std::max(width, collection.nameOf(map).size());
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
void addBotMesh(const MapFiles& files, Invocation& call) {
  std::vector<std::string> notes;
  const SystemType& type = *systemWithId("navmesh");
  const SystemInput input = inputFor(type, files, notes);
  if (!input.stored) return;
  const Result<SystemPtr> system = openSystem(type, input);
  if (!system) return call.note("The stored mesh cannot be read. " + system.error().message());
  Json all = std::exchange(call.json(), Json::object());
  askAndPrint({*system}, "info", {}, call);
  for (const char* key : {"areas", "connections"}) all[key] = call.json()[key];
  all["botMesh"] = std::move(call.json());
  call.json() = std::move(all);
}

ExitStatus runInfo(Invocation& call) {
  if (const auto path = pathFromUtf8(call.value("FILE")); isCollection(path) && !call.has("--map")) {
    listMaps(path, call);
    return ExitStatus::Fine;
  }
  if (const FileRef file = fileNamed(call.value("FILE")); file.extension() == ".nrp") return describeReport(file, call);
  call.wantTextures();
  const MapFiles files = call.load(call.value("FILE"));
  if (const SystemType* type = chosenSystem(call, files)) {
    if (files.site) describeMap(files, call);
    if (type->id == "navmesh" && files.stored) describeGraph(*files.stored, call);
    askAndPrint(openChosen(type, files, GraphSource::Stored, call), "info", {}, call);
    if (type->id == "waypoints") addBotMesh(files, call);
    return ExitStatus::Fine;
  }
  if (files.site) {
    describeMap(files, call);
  } else {
    call.say(files.mapError ? "Map:   cannot be read" : "Map:   not found");
  }
  if (files.stored) {
    describeGraph(*files.stored, call);
  } else {
    call.say(files.graphError ? "Graph: cannot be read" : "Graph: none stored");
  }
  addBotMesh(files, call);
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
