#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/system_options.h"
#include "core/base/io/text.h"
#include "core/model/editing/write_back.h"
#include "core/systems/nodegraph/editing/suggest.h"

namespace nodescope {
namespace {

void writeSuggested(const Workspace& workspace, std::vector<Suggestion> suggestions, const std::string& extension,
                    Invocation& call) {
  Changes changes = workspace.changes();
  for (Suggestion& suggestion : suggestions) {
    // An .ent or a .bsp keeps every original entity unchanged, so a stuck node gets a new one beside it.
    suggestion.moves = {};
    changes.push_back({SystemId::Nodes, changeFor(suggestion)});
  }
  const NodeChanges nodes = workspace.withChanges(std::move(changes)).editedNodeGraph()->edits().nodes;
  const std::string output = call.value("--output");
  const FileRef& map = workspace.files().mapFile;
  if (extension == ".map") {
    call.write(output, FileType::LooseNodes, asBytes(nodesAsMap(nodes)));
  } else if (extension == ".ent") {
    call.write(output, FileType::Entities, asBytes(editedEntityFile(map, *workspace.level(), nodes).value()));
  } else {
    call.write(output, FileType::CompiledMap, editedMapFile(map, *workspace.level(), nodes).value());
  }
}

ExitStatus runSuggest(Invocation& call) {
  const std::string extension = FileRef{nullptr, call.value("--output")}.extension();
  if (call.has("--output") && extension != ".map" && extension != ".ent" && extension != ".bsp")
    refuse("-o must end in .map, .ent or .bsp");
  constexpr SystemId kId = SystemId::Nodes;
  const Workspace workspace =
      withOptions(withRequiredGraph(call.open(call.value("MAP")), kId, GraphSource::Rebuilt), kId, call);
  const MapFiles& files = workspace.files();
  const Site& site = *files.site;
  const NodeChanges edited = openSystem(workspace, kId, call).nodeGraph->edits().nodes;
  if (call.has("--output") && extension != ".map" && site.level->format == LevelFormat::MapSource)
    refuse("an " + extension + " file needs the compiled map");
  const Hull hull = call.value("--hull") == "small"   ? Hull::Small
                    : call.value("--hull") == "large" ? Hull::Large
                                                      : Hull::Human;
  const Suggestions found = suggestNodes(site, placeEditedNodes(site, edited), hull, call.progress());
  if (found.floorSamples == 0)
    call.note("No spawn point or monster stands on a floor that the hull can walk, so there is nowhere to start.");

  const auto share = [&](std::size_t seen) {
    return static_cast<double>(seen) / static_cast<double>(std::max<std::size_t>(found.floorSamples, 1));
  };
  call.json().update({{"map", files.mapFile.describe()},
                      {"hull", nameOf(hull)},
                      {"coverageBefore", share(found.seenBefore)},
                      {"coverageAfter", share(found.seenAfter)},
                      {"unjoined", found.unjoined},
                      {"suggestions", Json::array()}});
  call.say(fmt::format("{}: {} for the {} hull. A node is then in sight from {:.1f}% of its floor, instead of {:.1f}%.",
                       displayText(files.mapFile.name()), counted(found.nodes.size(), "suggestion"), nameOf(hull),
                       100 * share(found.seenAfter), 100 * share(found.seenBefore)));
  for (const Suggestion& suggestion : found.nodes) {
    call.json()["suggestions"].push_back({{"position", pointToJson(suggestion.origin)},
                                          {"reason", suggestion.reason()},
                                          {"replaces", suggestion.moves ? Json(suggestion.moves.value) : Json()}});
    const std::string old =
        suggestion.moves
            ? "; delete the one at " + formatPoint(editedEntity(*site.level, edited, suggestion.moves)->origin())
            : "";
    call.say(fmt::format("  {}: {}{}", formatPoint(suggestion.origin), suggestion.reason(), old));
  }
  if (found.unjoined > 0) {
    call.say(counted(found.unjoined, "gap") +
             " on walkable floor cannot be bridged, as where two doors follow each other.");
  }
  if (call.has("--output")) writeSuggested(workspace, found.nodes, extension, call);
  return ExitStatus::Fine;
}

}  // namespace

Command suggestCommand() {
  using Kind = CommandOption::Kind;
  return {
      "suggest",
      "Propose nodes that cover the floor and join islands",
      "suggest maps/c1a0.bsp -o new-nodes.map",
      {{"MAP", "A map, its source, or a project", Kind::Required},
       {"-o,--output", "A .map with only the new nodes, an .ent for ripent with every entity, or a copy of the .bsp"},
       {"--hull", "By default human", Kind::Optional, {"small", "human", "large"}},
       changeOption()},
      runSuggest};
}

}  // namespace nodescope
