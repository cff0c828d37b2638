#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"
#include "core/base/io/text.h"
#include "core/exchange/release_zip.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/files/nrp_writer.h"
#include "core/systems/nodegraph/explain/narration.h"

namespace nodescope {
namespace {

void reportStop(const Recording& build, const GameProfile& profile, Invocation& call) {
  const std::string message = tellStop(build, profile);
  call.say("The build stopped. " + message);
  call.json()["stopped"] = {
      {"reason", std::array{"no-nodes", "no-links", "too-many-links"}[static_cast<int>(build.stop->reason)]},
      {"message", message}};
  if (!build.stop->node) return;
  call.json()["badNode"] = build.stop->node.value;
  call.json()["position"] = pointToJson(build.node(build.stop->node).authored);
}

void reportStages(const Recording& build, Invocation& call) {
  const auto walkRejected = std::ranges::count(build.candidates, Fate::WalkRejected, &Candidate::fate);
  const auto inlineRejected = std::ranges::count(build.candidates, Fate::InlineRejected, &Candidate::fate);
  call.json().update({{"walkRejected", walkRejected},
                      {"inlineRejected", inlineRejected},
                      {"routeBytes", build.graph.routeBytes.size()}});
  call.say(fmt::format("{} initial links, {} walk rejected, {} inline rejected, {} final; {}", build.candidates.size(),
                       walkRejected, inlineRejected, build.graph.links.size(),
                       counted(build.graph.routeBytes.size(), "route byte")));
}

ExitStatus buildOther(const SystemType& type, const MapFiles& files, Invocation& call) {
  for (const std::string option : {"--repair", "--zip", "--report"}) {
    if (call.has(option)) failUsage(option + " is only for Half-Life's node graph");
  }
  if (!files.level) requireMap(files);
  const OpenedSystem opened = openChosen(&type, files, GraphSource::Rebuilt, call);
  askAndPrint(opened, "info", {}, call);
  writeSystemFile(*opened.system, call);
  return ExitStatus::Fine;
}

ExitStatus runBuild(Invocation& call) {
  if (call.has("--report") && !call.has("--output"))
    failUsage("--report needs -o, since the report goes beside that file");
  const std::string output = call.value("--output");
  const std::filesystem::path outputPath = pathFromUtf8(output);
  const std::string extension = lowerCase(pathToUtf8(outputPath.extension()));
  if (extension == ".bsp" || extension == ".map" || extension == ".nrp") {
    failUsage(fmt::format("-o names the graph to write, so it cannot be a {} file", extension));
  }
  const MapFiles files = call.load(call.value("MAP"));
  if (const SystemType* type = systemWithId("waypoints"); !files.site && !files.stored)
    return buildOther(*type, files, call);
  const Site& site = requireMap(files);
  if (call.has("--zip") && site.level->format == LevelFormat::MapSource) failUsage("--zip needs the compiled map");
  const Recording build =
      buildGraph(site, {.threads = call.openOptions().threads, .repair = call.has("--repair")}, call.progress());

  call.json().update({{"map", files.mapFile.describe()},
                      {"game", site.profile.id},
                      {"estimate", site.profile.estimate},
                      {"built", !build.stop},
                      {"nodes", build.nodes.size()},
                      {"droppedNodes", build.dropped.size()},
                      {"links", build.graph.links.size()},
                      {"initialLinks", build.candidates.size()}});
  call.say(fmt::format("{}: {}, rebuilt as {} would{}", files.mapFile.name(), counted(build.nodes.size(), "node"),
                       site.profile.title, site.profile.estimate ? " (an estimate)" : ""));
  if (!build.dropped.empty()) {
    call.note(fmt::format("The game silently drops {} beyond its first {}.", counted(build.dropped.size(), "node"),
                          site.profile.maxNodes));
  }
  if (build.stop) {
    reportStop(build, site.profile, call);
  } else {
    reportStages(build, call);
    call.json()["repaired"] = build.graph.repaired;
    if (build.graph.repaired) call.json()["repairs"] = build.repairNotes;
    for (const std::string& change : build.repairNotes) call.say("  " + change);
    if (build.graph.routeBytes.empty()) {
      const std::string limit = fmt::format("routing tables are built for up to {} nodes", kMostRoutedNodes);
      if (!output.empty() || call.has("--zip"))
        throw InputError({output + call.value("--zip"), {}, "cannot be written: " + limit});
      call.note("There are no routes: " + limit + ".");
    }
  }

  if (!output.empty() && !build.stop) {
    call.write(output, encodeNod(build.graph));
    call.json()["output"] = output;
    call.say("Wrote " + output);
    if (build.graph.repaired)
      call.note(
          "The game keeps this graph only while it is not older than its map. Write it again after every compile, and "
          "ship both with --zip.");
  }
  if (call.has("--zip") && !build.stop) {
    call.write(call.value("--zip"),
               makeReleaseZip(site.level->name, files.mapFile.read().value(), encodeNod(build.graph)).value());
    call.json()["zip"] = call.value("--zip");
    call.say("Wrote " + call.value("--zip"));
  }
  if (call.has("--report")) {
    const std::string report = pathToUtf8(std::filesystem::path(outputPath).replace_extension(".nrp"));
    call.write(report, asBytes(encodeNrp(build, *site.level)));
    call.json()["report"] = report;
    call.say("Wrote " + report);
  }
  return build.stop ? ExitStatus::MapHasErrors : ExitStatus::Fine;
}

}  // namespace

Command buildCommand() {
  return {
      "build",
      "Rebuild a map's node graph as the game would",
      "build maps/c1a0.bsp -o maps/graphs/c1a0.nod --report",
      {{"MAP", "A .bsp or .map", CommandOption::Kind::Required},
       {"-o,--output", "Write the graph here, as a version 16 .nod or, for a Source map, an .ain"},
       {"--repair", "Give every linked pair a route, which the game's own build does not", CommandOption::Kind::Flag},
       {"--zip", "Write a ZIP of the map and the graph, dated so that the game keeps the graph"},
       {"--report", "Also write the game's report (.nrp) beside it", CommandOption::Kind::Flag}},
      runBuild};
}

}  // namespace nodescope
