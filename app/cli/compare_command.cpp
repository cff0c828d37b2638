#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"
#include "core/base/io/text.h"
#include "core/nodegraph/builder.h"
#include "core/systems/nodegraph/explain/differences.h"
#include "core/systems/nodegraph/explain/narration.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostPrinted = 40;

Json linkToJson(const GraphLink* link) {
  if (link == nullptr) return nullptr;
  return {{"from", link->from.value},
          {"to", link->to.value},
          {"bits", link->bits},
          {"model", link->hasEntity ? Json(link->model) : Json()}};
}

void listDifferences(const MapGraphs& graphs, Invocation& call) {
  Json list = Json::array();
  for (const LinkDifference& difference : graphs.comparison()->differences) {
    const DifferenceStory story = explainDifference(graphs, difference);
    if (list.size() < kMostPrinted) call.say("  " + story.text);
    list.push_back({{"stored", linkToJson(difference.stored)},
                    {"rebuilt", linkToJson(difference.rebuilt)},
                    {"entity", story.culprit ? Json(graphs.site()->level->entity(story.culprit).describe()) : Json()},
                    {"message", story.text}});
  }
  if (list.size() > kMostPrinted) call.say(fmt::format("  and {} more; --json lists all", list.size() - kMostPrinted));
  call.json()["differences"] = std::move(list);
}

ExitStatus compareOther(const SystemType& type, const MapFiles& files, Invocation& call) {
  if (files.mapError) throw InputError(*files.mapError);
  if (!files.level) throw InputError({mainFile(files).describe(), {}, "this needs the map, which was not found"});
  const OpenedSystem opened = openChosen(&type, files, GraphSource::Stored, call);
  if (opened.shown != GraphSource::Stored) {
    throw InputError(
        {files.mapFile.describe(), {}, fmt::format("there is no stored {} file for this map", type.extension)});
  }
  call.json()["map"] = files.mapFile.describe();
  return statusOf(askAndPrint(opened, "compare", meshSettings(call), call));
}

ExitStatus runCompare(Invocation& call) {
  std::optional<FileRef> graphFile;
  if (call.has("GRAPH")) graphFile = fileNamed(call.value("GRAPH"));
  MapFiles files = call.load(call.value("MAP"), graphFile);
  const SystemType* type = chosenSystem(call, files);
  if (type != systemWithId("navmesh") && !meshSettings(call).empty())
    failUsage("--seed and --sampling are only for bot meshes");
  if (type != nullptr) return compareOther(*type, files, call);
  const Site& site = requireMap(files);
  requireStoredGraph(files);
  const BuildOptions options{.threads = call.openOptions().threads, .repair = files.hasRepairedGraph()};
  const MapGraphs graphs(files.mapFile, files.site, std::move(files.stored),
                         buildGraph(site, options, call.progress()));
  const Comparison& comparison = *graphs.comparison();

  call.json().update({{"map", files.mapFile.describe()},
                      {"graph", graphs.stored()->file.describe()},
                      {"game", site.profile.id},
                      {"estimate", site.profile.estimate},
                      {"agreeing", comparison.agreeing},
                      {"total", comparison.total()},
                      {"unpairedNodes", comparison.unpairedNodes()},
                      {"sameNumbers", comparison.sameNumbers},
                      {"sameRoutes", comparison.sameRoutes}});
  call.say(fmt::format("{}: {} of {} links agree between the stored and the rebuilt graph{}", files.mapFile.name(),
                       comparison.agreeing, comparison.total(),
                       site.profile.estimate ? " (the rebuild is an estimate)" : ""));
  if (graphs.recording()->stop) call.note("The rebuild stopped. " + tellStop(*graphs.recording(), site.profile));
  if (comparison.unpairedNodes() > 0) {
    call.say(fmt::format("Nodes that are in only one of them: {}", comparison.unpairedNodes()));
  }
  if (comparison.agrees()) {
    call.say(comparison.sameRoutes ? "Node numbers and route bytes are the same too." : "The routing tables differ.");
  }
  listDifferences(graphs, call);
  return comparison.agrees() ? ExitStatus::Fine : ExitStatus::MapHasErrors;
}

}  // namespace

Command compareCommand() {
  return {"compare",
          "Set the stored graph against a rebuilt one",
          "compare maps/c1a0.bsp",
          {{"MAP", "A .bsp or .map", CommandOption::Kind::Required},
           {"GRAPH", "A .nod, .ain or .nav; by default the map's own"},
           {"--seed", "For a bot mesh: where to start, as x,y,z. By default the spawn point that fits best",
            CommandOption::Kind::Repeated},
           samplingOption()},
          runCompare,
          Command::Systems::Any};
}

}  // namespace nodescope
