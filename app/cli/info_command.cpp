#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "core/io/text.h"
#include "core/nodegraph/files/nrp_reader.h"
#include "core/nodegraph/stages/place.h"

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
  const GameReport report = loadNrp(file).orThrow();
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

ExitStatus run(Invocation& call) {
  if (const FileRef file = diskFile(pathFromUtf8(call.value("FILE"))); file.extension() == ".nrp")
    return describeReport(file, call);
  const MapFiles files = call.load(call.value("FILE"));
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
  return ExitStatus::Fine;
}

}  // namespace

Command infoCommand() {
  return {"info",
          "Say what a file is, and what belongs to it",
          "info maps/c1a0.bsp",
          {{"FILE", "A map (.bsp, .map), a graph (.nod) or a report (.nrp)", CommandOption::Kind::Required}},
          run};
}

}  // namespace nodescope
