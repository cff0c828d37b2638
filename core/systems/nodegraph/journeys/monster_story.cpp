#include "core/systems/nodegraph/journeys/monster_story.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/agents/journeys/errands.h"
#include "core/agents/routes/nearest_node.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/systems/nodegraph/journeys/reach_story.h"

namespace nodescope {
namespace {

NodeNumber startingNode(const MapGraphs& graphs, const Monster& monster) {
  const Graph* graph = graphs.graph(graphs.inGame());
  return graph == nullptr ? NodeNumber()
                          : nearestNode(*graph, &graphs.site()->world, monster.species.rules.nodes, monster.origin);
}

/// By node number. The table decides, since that is what the monster follows.
std::vector<bool> routedNodes(const Graph& graph, TableId table, NodeNumber start, const Progress& progress) {
  std::vector<bool> routed(graph.nodes.size());
  for (NodeNumber node(0); start && node.index() < routed.size(); ++node.value) {
    progress.checkCancelled();
    routed[node.index()] = followTable(graph, table, start, node).end == RouteEnd::Arrives;
  }
  return routed;
}

Arguments startingFrom(EntityId entity) {
  return {{"from", fmt::format("ent:{}", entity.value)}};
}

void addBuild(const Species& species, Table& table) {
  const Hull hull = species.rules.hull;
  const bool fillsHull = species.box().size() == boxOf(hull).size();
  table.rows.push_back({{"Hull", fmt::format("{}, {}{}", nameOf(hull), describeSize(boxOf(hull)),
                                             fillsHull ? "" : "; its own box is " + describeSize(species.box()))}});
  table.rows.push_back({{"Opens doors", species.rules.opensDoors ? "yes" : "no"}});
  table.rows.push_back({{"Monster clips", species.obeysClips ? "stop it" : "do not stop it"}});
  if (!species.hasKnownSpeeds()) return;
  table.rows.push_back({{"Speed", fmt::format("walks at {:.0f}, {}", species.speed(Pace::Walk),
                                              species.canRun() ? fmt::format("runs at {:.0f}", species.speed(Pace::Run))
                                                               : "cannot run")}});
}

}  // namespace

void addMonster(const MapGraphs& graphs, const Monster& monster, Answer& answer) {
  const MonsterClass& rules = monster.species.rules;
  Overlay& overlay = answer.drawing.overlay;
  Table table{"How it gets about"};
  table.rows.push_back({{monster.isMade ? "Makes" : "Class", displayText(monster.className)}});
  if (!monster.species.known)
    table.rows.push_back({{"A guess", "the game profile does not know this class"}, Tone::Warning});
  addBuild(monster.species, table);
  overlay.boxes.push_back({monster.species.box().moved(monster.origin), 2, {colours::kInfo}});
  addKey(overlay, {"Its box", colours::kInfo, MarkerShape::Frame});
  answer.followUps.push_back({"Send it somewhere…", "route", startingFrom(monster.entity)});
  answer.followUps.push_back({"Where can it go?", "reach", startingFrom(monster.entity)});
  if (isStuck(graphs.site()->world, monster.species, monster.origin))
    table.rows.push_back({{"Stuck", "its box starts inside a clip hull"}, Tone::Bad});

  if (const NodeNumber node = startingNode(graphs, monster)) {
    const Vec3 position = graphs.graph(graphs.inGame())->node(node).peek;
    table.rows.push_back(
        {{"Nearest node", fmt::format("node {}, {:.0f} units away", graphs.graph(graphs.inGame())->label(node),
                                      glm::distance(position, monster.origin))},
         Tone::Plain,
         graphs.itemOf(graphs.inGame(), node)});
    overlay.lines.push_back({monster.origin, position, 2.5F, true, {colours::kHighlight}});
    overlay.labels.push_back(
        {position, fmt::format("nearest node: {}", graphs.graph(graphs.inGame())->label(node)), {colours::kHighlight}});
    addKey(overlay, {"To its nearest node", colours::kHighlight});
  } else {
    table.rows.push_back({{"Nearest node", graphs.graph(graphs.inGame()) == nullptr
                                               ? "none, because there is no graph"
                                               : fmt::format("it sees no {} node", nameOf(rules.nodes))},
                          Tone::Bad});
  }
  answer.tables.insert(answer.tables.begin(), std::move(table));
}

void addReach(const MapGraphs& graphs, const Monster& monster, Answer& answer, const Progress& progress) {
  const Graph* graph = graphs.graph(graphs.inGame());
  if (graph == nullptr) return;
  const std::vector<bool> routed = routedNodes(*graph, monster.table(), startingNode(graphs, monster), progress);
  answer.tables.front().rows.push_back(
      {{"Reaches", fmt::format("{} of {} {} nodes", std::ranges::count(routed, true),
                               std::ranges::count(graph->nodes, monster.species.rules.nodes, &GraphNode::kind),
                               nameOf(monster.species.rules.nodes))}});
  const Answer reach =
      answerReach({graphs, graphs.inGame()}, "it", requestFor(monster, {}), startingFrom(monster.entity), progress);
  answer.drawing.overlay.append(reach.drawing.overlay);
  answer.tables.insert(answer.tables.begin() + 1, reach.tables.begin(), reach.tables.end());
}

void addPlayButton(const Site& site, EntityId entity, Answer& answer) {
  const std::vector<Monster> monsters = findMonsters(site);
  if (const std::optional<Employment> job = employmentOf(site, monsters, entity)) {
    answer.followUps.push_back({job->script                                              ? "Play the script"
                                : cornersOf(*site.level, monsters[job->monster]).empty() ? "Play the path"
                                                                                         : "Play the patrol",
                                "play", startingFrom(entity)});
  }
}

}  // namespace nodescope
