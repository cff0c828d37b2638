#include <nlohmann/json.hpp>

#include "app/cli/answer_output.h"
#include "app/cli/system_options.h"
#include "core/systems/nodegraph/explain/journey_story.h"
#include "core/systems/nodegraph/system/questions.h"

namespace nodescope {
namespace {

Json pathToJson(const Graph* graph, const std::vector<NodeNumber>& nodes) {
  Json json{{"nodes", Json::array()}, {"length", nodes.empty() ? 0 : routeLength(*graph, nodes)}};
  for (const NodeNumber node : nodes) json["nodes"].push_back(node.value);
  return json;
}

ExitStatus runRoute(Invocation& call) {
  if (call.has("--monster") && (call.has("--hull") || call.has("--doors")))
    failUsage("--monster decides the hull and the doors, so give one or the other");
  MapFiles files = call.load(call.value("MAP"));
  const SystemType* type = chosenSystem(call, files);
  if (call.has("--costs") && type != systemWithId("navmesh")) failUsage("--costs is only for bot meshes");
  if (type != nullptr) {
    const OpenedSystem opened = openChosen(type, files, GraphSource::Stored, call);
    call.json()["graph"] = nameOf(opened.shown);
    return statusOf(askAndPrint(
        opened, "route", argumentsFrom(call, {"from", "to", "hull", "monster", "abilities", "costs", "radius"}), call));
  }
  if (call.has("--abilities")) failUsage("--abilities is not for the node graph, where only --doors counts");
  const auto graphs = rebuildGraphs(std::move(files), call);
  Arguments arguments{{"doors", call.has("--doors") ? "yes" : "no"}};
  for (const std::string id : {"from", "to", "hull", "monster", "graph"}) arguments[id] = call.value("--" + id);
  const Journey journey = planJourney(*graphs, orUsage(readJourneyRequest(*graphs, arguments)));

  const Graph* graph = graphs->graph(journey.request.source);
  call.json().update({{"graph", nameOf(journey.request.source)},
                      {"hull", nameOf(journey.request.rules.hull)},
                      {"doors", journey.request.rules.opensDoors},
                      {"found", journey.arrives()},
                      {"outcome", codeOf(journey.outcome)}});
  call.json().update(pathToJson(graph, journey.arrives() ? journey.route.nodes : std::vector<NodeNumber>{}));
  if (journey.outcome == JourneyOutcome::Straight)
    call.json()["length"] = glm::length(Vec2(journey.request.goal.point - journey.request.start.point));
  call.json()["shortest"] = journey.shortest.empty() ? Json() : pathToJson(graph, journey.shortest);
  printAnswer(answerJourney(*graphs, journey), call);
  return journey.arrives() ? ExitStatus::Fine : ExitStatus::MapHasErrors;
}

}  // namespace

Command routeCommand() {
  using Kind = CommandOption::Kind;
  return {"route",
          "Say whether and how a monster gets somewhere",
          "route maps/c1a0.bsp --from 12 --to 640,-96,0 --monster monster_zombie",
          {{"MAP", "A map, a graph or a mesh", Kind::Required},
           {"--from",
            "A node (N, nrp:N, ent:N), an area, a point x,y,z, or a monster's name. By default where --monster stands"},
           {"--to", "A node, an area, a point, or an entity's name", Kind::Required},
           {"--hull", "By default human. Half-Life also has small, large and fly"},
           {"--abilities", "For waypoints and sectors: what it can do, such as walk,jump,climb"},
           {"--costs", "For a bot mesh: plain (the default), or a bot's fastest or safest"},
           {"--radius", "For sectors: half the actor's width. By default 16"},
           {"--doors", "It can open doors", Kind::Flag},
           {"--monster", "A class, or one of the map's monsters by name or as ent:N"},
           graphOption("the stored one, which monsters use")},
          runRoute,
          Command::Systems::Any};
}

}  // namespace nodescope
