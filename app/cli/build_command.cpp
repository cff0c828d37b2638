#include <fmt/format.h>

#include "app/cli/system_options.h"
#include "core/exchange/release_zip.h"
#include "core/model/editing/write_back.h"
#include "core/nodegraph/files/nrp_writer.h"
#include "core/systems/nodegraph/editing/edit_tools.h"

namespace nodescope {
namespace {

ExitStatus buildWaypoints(const Workspace& workspace, Invocation& call) {
  for (const std::string option : {"--repair", "--zip", "--report"}) {
    if (call.has(option)) refuse(option + " is only for Half-Life's node graph");
  }
  constexpr SystemId kId = SystemId::Waypoints;
  const SystemPtr system =
      openSystem(withOptions(withRequiredGraph(workspace, kId, GraphSource::Rebuilt), kId, call), kId, call).system;
  requireOutputOf(FileType::Waypoints, call);
  askAndPrint(*system, "info", {}, call);
  writeSystemFile(*system, call);
  return ExitStatus::Fine;
}

void writeRelease(const NodeGraphSystem& graph, Invocation& call) {
  const auto required = [&](const Result<Bytes>& bytes) {
    if (!bytes) throw InputError({call.value("--zip"), {}, "cannot be written: " + bytes.error().cause});
    return *bytes;
  };
  const Bytes nod = required(graph.encode(call.progress()));
  const Level& level = *graph.files().site->level;
  const Bytes map = editedMapFile(graph.files().mapFile, level, graph.edits().nodes).value();
  call.write(call.value("--zip"), FileType::ReleaseZip, required(makeReleaseZip(level.name, map, nod)), "zip");
}

void writeGraphFiles(const NodeGraphSystem& graph, Invocation& call) {
  const Recording& build = *graph.graphs()->recording();
  if (!build.stop) {
    writeSystemFile(graph, call);
    if (call.has("--zip")) writeRelease(graph, call);
  }
  const std::optional<std::string> otherFormat = warnOfNodFormat(graph.files().site->profile);
  if (otherFormat && !build.stop && (call.has("--output") || call.has("--zip"))) {
    call.note(*otherFormat);
  } else if (call.has("--output") && build.graph.repaired) {
    call.note(
        "The game keeps this graph only while it is not older than its map. Write it again after every compile, and "
        "ship both with --zip.");
  }
  if (!graph.edits().whatIfs.empty()) call.note("This graph was built with a what-if, which the map does not have.");
  if (!call.has("--report")) return;
  const std::string report = pathToUtf8(pathFromUtf8(call.value("--output")).replace_extension(".nrp"));
  call.write(report, FileType::BuildReport, asBytes(encodeNrp(build, *graph.files().site->level)), "report");
}

ExitStatus runBuild(Invocation& call) {
  if (call.has("--report") && !call.has("--output"))
    refuse("--report needs -o, since the report goes beside that file");
  const std::string extension = FileRef{nullptr, call.value("--output")}.extension();
  if (extension == ".bsp" || extension == ".map" || extension == ".vmf" || extension == ".nrp") {
    refuse(fmt::format("-o names the graph to write, so it cannot be a {} file", extension));
  }
  Workspace workspace = call.open(call.value("MAP"));
  if (workspace.level() && workspace.level()->source) return buildWaypoints(workspace, call);
  constexpr SystemId kId = SystemId::Nodes;
  workspace = withRequiredGraph(workspace, kId, GraphSource::Rebuilt).withSettings(kId, {{"repair-as-stored", "no"}});
  requireFittingName(pathFromUtf8(call.value("--output")), FileType::NodeGraph);
  requireFittingName(pathFromUtf8(call.value("--zip")), FileType::ReleaseZip);
  if (call.has("--zip") && workspace.level()->format == LevelFormat::MapSource) refuse("--zip needs the compiled map");
  workspace = withOptions(workspace, kId, call);
  if (call.has("--repair")) workspace = workspace.withChange(kId, switchRepair(true)).value();
  const OpenSystem open = openSystem(workspace, kId, call);
  const Answer answer = askAndPrint(*open.system, "build", {}, call);
  writeGraphFiles(*open.nodeGraph, call);
  return statusOf(answer);
}

}  // namespace

Command buildCommand() {
  return {
      "build",
      "Rebuild a map's node graph as the game would",
      "build maps/c1a0.bsp -o maps/graphs/c1a0.nod --report",
      {{"MAP", "A .bsp, a .map, a .vmf or a project", CommandOption::Kind::Required},
       {"-o,--output", "Write the graph here, as a version 16 .nod or, for a Source map, an .ain"},
       {"--repair", "Give every linked pair a route, which the game's own build does not", CommandOption::Kind::Flag},
       {"--zip", "Write a ZIP of the map and the graph, dated so that the game keeps the graph"},
       {"--report", "Also write the game's report (.nrp) beside it", CommandOption::Kind::Flag},
       changeOption()},
      runBuild};
}

}  // namespace nodescope
