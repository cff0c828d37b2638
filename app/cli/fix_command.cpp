#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"
#include "core/base/io/text.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/model/editing/fix_finder.h"
#include "core/model/editing/to_source.h"
#include "core/model/editing/write_back.h"
#include "core/workspace/samples.h"

namespace nodescope {
namespace {

constexpr int kUsualMostChanges = 15;
/// Cutting one obstacle out of an area takes five.
constexpr int kUsualMostMeshChanges = 100;

Json fixToJson(const Fix& fix) {
  Json changes = Json::array();
  for (const NodeEdit& edit : fix.edits) {
    changes.push_back({{"action", edit.change.tool},
                       {"node", edit.label},
                       {"from", edit.from ? pointToJson(*edit.from) : Json()},
                       {"to", edit.to ? pointToJson(*edit.to) : Json()}});
  }
  return {{"problem", fix.problem},
          {"code", fix.code},
          {"title", fix.title},
          {"gain", fix.gain},
          {"routesGained", fix.routesGained},
          {"changes", std::move(changes)}};
}

void printChain(const FixChain& chain, const FileRef& map, Invocation& call) {
  call.json().update({{"map", map.describe()},
                      {"routesBefore", chain.routes.before},
                      {"routesAfter", chain.routes.after()},
                      {"fixes", Json::array()},
                      {"unfixed", Json::array()}});
  call.say(fmt::format("{}: {}", displayText(map.name()), chain.summary()));
  for (const Fix& fix : chain.fixes) {
    call.json()["fixes"].push_back(fixToJson(fix));
    call.say(fmt::format("fixed: {}\n    {}: {}.", fix.problem, fix.title, fix.gain));
  }
  for (const Unfixed& left : chain.unfixed) {
    call.json()["unfixed"].push_back(
        {{"problem", left.problem}, {"severity", nameOf(left.severity)}, {"advice", left.advice}});
    call.say(fmt::format("{} left: {}\n    {}", nameOf(left.severity), left.problem, left.advice));
  }
  if (chain.reachedLimit) call.note("More changes might fix more: raise --max.");
}

void writeProject(const Workspace& fixed, SystemId id, Invocation& call) {
  Project project = call.project().value_or(Project());
  if (!call.project()) {
    if (!isSamplePath(call.value("MAP"))) project.map = absolutePath(pathFromUtf8(call.value("MAP")));
    project.mapName = project.map.empty() ? fixed.opened().name() : fixed.opened().stem();
  }
  if (call.has("--game")) project.game = call.openOptions().game;
  project.changes = fixed.changes();
  project.meshChecksum = fixed.checksumOfEditedMesh();
  project.view.graph.reset();
  if (id == SystemId::NavMesh) project.view.system = id;
  const std::string output = call.value("--output");
  const std::string text = encodeProject(project, absolutePath(pathFromUtf8(output)).parent_path());
  call.write(output, FileType::Project, asBytes(text));
}

void writeSource(const Workspace& fixed, const FileRef& file, const Level& source, Invocation& call) {
  const SourceChanges carried = carryToSource(*fixed.level(), fixed.nodeEditor()->nodeChanges(), source);
  call.json().update(
      {{"source", file.describe()}, {"unpaired", carried.unpaired}, {"inInstances", carried.inInstances}});
  for (const std::string& sentence : carried.unpaired)
    call.note("The source has no such node, so this is left out: " + sentence);
  for (const std::string& sentence : carried.inInstances)
    call.note("An instance is a file of its own, so this is left out: " + sentence);
  if (carried.leavesAnyOut()) call.note("The fixes were tried together. Compile the source and check it again.");
  if (call.has("--output"))
    call.write(call.value("--output"), typeOfMapFile(file, source),
               editedMapFile(file, source, carried.changes).value());
}

void writeCopy(const Workspace& fixed, Invocation& call) {
  const FileRef& map = fixed.files().mapFile;
  if (fixed.level()->format == LevelFormat::Vmf) return writeSource(fixed, map, *fixed.level(), call);
  const Bytes bytes = editedMapFile(map, *fixed.level(), fixed.nodeEditor()->nodeChanges()).value();
  call.write(call.value("--output"), typeOfMapFile(map, *fixed.level()), bytes);
}

/// Before the search, so that a slip costs no time.
std::optional<Level> checkFiles(const Workspace& workspace, Invocation& call) {
  const std::string written = FileRef{nullptr, call.value("--output")}.extension();
  if (!call.has("--source")) {
    const std::string own = workspace.files().mapFile.extension();
    if (call.has("--output") && written != ".nodescope" && workspace.level()->format == LevelFormat::SourceBsp)
      refuse("a compiled Source map cannot be changed; name its .vmf with --source, or end -o in .nodescope");
    if (call.has("--output") && written != own && written != ".nodescope")
      refuse(fmt::format(
          "-o must end in {} for a copy, or in .nodescope for a project; to change a source, use --source", own));
    return std::nullopt;
  }
  const FileRef source = fileNamed(call.value("--source"));
  if (!isMapSource(source)) refuse("--source names a .map, an .rmf, a .jmf or a .vmf");
  if ((source.extension() == ".vmf") == isGoldSrc(*workspace.level()))
    refuse("the source of a Source map is a .vmf, and that of a GoldSrc map is not");
  if (call.has("--output") && written != source.extension())
    refuse(fmt::format("-o is a copy of the source, so it must end in {}", source.extension()));
  call.protect(source);
  return loadSourceEntities(source).value();
}

FixChain findFixes(const NavigationSystem& system, int usualMost, Invocation& call) {
  return system.fixFinder()->fixAll(static_cast<std::size_t>(call.integer("--max").value_or(usualMost)), {},
                                    call.progress());
}

ExitStatus fixMesh(Workspace workspace, Invocation& call) {
  constexpr SystemId kMesh = SystemId::NavMesh;
  const bool toProject = lowerCase(call.value("--output")).ends_with(".nodescope");
  if (call.has("--source")) refuse("--source takes fixes of nodes, and a bot mesh is not in a map's source");
  if (call.has("--output") && !toProject && !lowerCase(call.value("--output")).ends_with(".nav"))
    refuse("-o must end in .nav for the mended mesh, or in .nodescope for a project; for the nodes, use --system");
  workspace = withOptions(workspace, kMesh, call);
  const FixChain chain = findFixes(*openSystem(workspace, kMesh, call).system, kUsualMostMeshChanges, call);
  // Without the map, too little was tried to say that nothing helps.
  if (chain.fixes.empty() && !workspace.level()) workspace.requireGraph(kMesh, GraphSource::Rebuilt);
  printChain(chain, mainFile(workspace.files()), call);
  call.json()["gain"] = chain.gain;

  Changes changes = workspace.changes();
  for (const Change& change : chain.changes()) changes.push_back({kMesh, change});
  const Workspace fixed = workspace.withChanges(std::move(changes));
  if (toProject) {
    writeProject(fixed, kMesh, call);
  } else if (call.has("--output")) {
    writeSystemFile(*fixed.system(kMesh, call.progress()).value().system, call);
  }
  return ExitStatus::Fine;
}

SystemId systemToFix(const Workspace& workspace, const Invocation& call) {
  const SystemId nodes = workspace.systemWithNodes();
  if (const std::optional<SystemId> named = systemNamed(call.value("--system"))) {
    if (*named != SystemId::NavMesh && *named != nodes)
      refuse(fmt::format("this file has no {}; use --system {}", typeOf(*named).name, typeOf(nodes).name));
    return *named;
  }
  // A map's source and a copy of the map take only nodes.
  const std::string written = FileRef{nullptr, call.value("--output")}.extension();
  const bool asksForNodes =
      workspace.level() && (call.has("--source") || written == workspace.files().mapFile.extension());
  return workspace.naturalSystem() == SystemId::NavMesh && !asksForNodes ? SystemId::NavMesh : nodes;
}

ExitStatus runFix(Invocation& call) {
  Workspace workspace = call.open(call.value("MAP"));
  const SystemId id = systemToFix(workspace, call);
  if (id == SystemId::NavMesh) return fixMesh(workspace, call);
  // Source's stored graph is nearer to the game than a rebuild, and takes edits too.
  if (id == SystemId::Nodes) workspace = withRequiredGraph(workspace, id, GraphSource::Rebuilt);
  workspace = withOptions(workspace, id, call);
  const std::optional<Level> source = checkFiles(workspace, call);
  const SystemPtr graph = openSystem(workspace, id, call).system;
  const FixChain chain = findFixes(*graph, kUsualMostChanges, call);
  printChain(chain, workspace.files().mapFile, call);

  Changes changes = workspace.changes();
  for (const Change& change : chain.changes()) changes.push_back({id, graph->asNewChange(change).value()});
  const Workspace fixed = workspace.withChanges(std::move(changes));
  if (source) {
    writeSource(fixed, fileNamed(call.value("--source")), *source, call);
  } else if (call.has("--output")) {
    lowerCase(call.value("--output")).ends_with(".nodescope") ? writeProject(fixed, id, call) : writeCopy(fixed, call);
  }
  return ExitStatus::Fine;
}

}  // namespace

Command fixCommand() {
  return {"fix",
          "Find and test changes to the nodes or the bot mesh that fix a map's problems",
          "fix maps/c1a0.bsp --source mapsrc/c1a0.rmf -o c1a0-fixed.rmf",
          {{"MAP", "A .bsp, .map, .rmf, .jmf, .vmf or .nav, or a project", CommandOption::Kind::Required},
           {"-o,--output", "A fixed copy of the map or of --source, a .nav, or a .nodescope project"},
           {"--system",
            "By default the nodes, or the bot mesh of a map that has none",
            CommandOption::Kind::Optional,
            {"nodes", "waypoints", "navmesh"}},
           {"--source", "The map's .map, .rmf, .jmf or .vmf, whose copy gets the fixes"},
           CommandOption::number("--max",
                                 fmt::format("How many changes to make at most. By default {}, or {} to a bot mesh",
                                             kUsualMostChanges, kUsualMostMeshChanges),
                                 0, 1'000'000),
           changeOption()},
          runFix};
}

}  // namespace nodescope
