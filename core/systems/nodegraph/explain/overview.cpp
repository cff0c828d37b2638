#include "core/systems/nodegraph/explain/overview.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/agents/monsters.h"
#include "core/base/io/text.h"
#include "core/model/item_key.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/systems/nodegraph/explain/link_entity.h"
#include "core/systems/nodegraph/explain/narration.h"

namespace nodescope {
namespace {

Table tableOfContents(const MapGraphs& graphs, const Graph& graph) {
  Table table;
  std::vector<std::string> kinds;
  for (const NodeKind kind : {NodeKind::Land, NodeKind::Air, NodeKind::Water}) {
    if (const auto count = std::ranges::count(graph.nodes, kind, &GraphNode::kind))
      kinds.push_back(fmt::format("{} {}", count, nameOf(kind)));
  }
  table.rows.push_back({{"Nodes", kinds.empty() ? "none" : listed(kinds)}});
  const auto oneWay = std::ranges::count_if(
      graph.links, [&](const GraphLink& link) { return graph.findLink(link.to, link.from) == nullptr; });
  table.rows.push_back({{"Links", fmt::format("{}, counting each direction; {} one-way", graph.links.size(), oneWay)}});
  const auto lone = std::ranges::find(graph.nodes, 0U, &GraphNode::linkCount);
  if (lone != graph.nodes.end()) {
    table.rows.push_back({{"No way out", counted(std::ranges::count(graph.nodes, 0U, &GraphNode::linkCount), "node")},
                          Tone::Warning,
                          graphs.itemOf(graphs.inGame(), NodeNumber(lone - graph.nodes.begin()))});
  }
  return table;
}

Table tableOfHulls(const MapGraphs& graphs, const Graph& graph) {
  Table table{"Hulls: the sizes of monster", {"Hull", "Box", "Links", "Islands"}};
  for (const Hull hull : kHulls) {
    const UsableLinks links(graph, graphs.passages(graphs.inGame()), {hull, true});
    std::size_t usable = 0;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
      if (isFor(hull, graph.nodes[node].kind)) usable += links.from(node).size();
    }
    const Connectivity reach(links);
    const auto islands = std::ranges::count_if(
        reach.islands(), [&](const auto& island) { return isFor(hull, graph.node(island.front()).kind); });
    // Without nodes of its kind, a 0 would seem to deny the links that have the hull's bit.
    table.rows.push_back(
        {{std::string(nameOf(hull)), describeSize(boxOf(hull)), islands == 0 ? "no nodes" : std::to_string(usable),
          islands == 0 ? "" : std::to_string(islands)}});
  }
  return table;
}

Table tableOfMonsters(const Site& site) {
  Table table{"Monsters", {"Class", "Count", "Hull"}};
  for (const MonsterCount& each : countMonsters(site)) {
    table.rows.push_back({{each.className, std::to_string(each.count),
                           std::string(nameOf(each.rules.hull)) + (each.rules.opensDoors ? ", doors" : "")},
                          Tone::Plain,
                          entityItem(each.first)});
  }
  return table;
}

Table tableOfCrossings(const MapGraphs& graphs, const Graph& graph) {
  std::map<EntityId, std::size_t> counts;
  for (const GraphLink& link : graph.links) {
    if (const EntityId entity = graphs.entityOf(graphs.inGame(), link)) ++counts[entity];
  }
  Table table{"Entities on links", {"Entity", "Links", "Routed"}};
  for (const auto& [entity, count] : counts) {
    const Passage passage = passageThrough(entity, *graphs.site());
    table.rows.push_back(
        {{graphs.site()->level->entity(entity).describe(), std::to_string(count), std::string(whoIsRouted(passage))},
         passage == Passage::Never ? Tone::Warning : Tone::Plain,
         entityItem(entity)});
  }
  return table;
}

}  // namespace

Answer overviewOf(const MapGraphs& graphs) {
  const Site* site = graphs.site();
  const Graph* graph = graphs.graph(graphs.inGame());
  Answer answer{displayText(site != nullptr ? graphs.mapFile().name() : graphs.stored()->file.name())};
  if (graph != nullptr) {
    answer.headline += fmt::format(": the {} node graph", nameOf(graphs.inGame()));
    answer.tables = {tableOfContents(graphs, *graph), tableOfHulls(graphs, *graph)};
  } else {
    answer.headline += " gets no node graph";
    answer.tone = Tone::Bad;
    answer.notes.push_back(tellStop(*graphs.recording(), site->profile));
  }
  if (site == nullptr) {
    answer.notes.emplace_back("Its map was not found, so there are no walls, monsters or reasons.");
    return answer;
  }
  answer.tables.push_back(tableOfMonsters(*site));
  if (graph != nullptr) answer.tables.push_back(tableOfCrossings(graphs, *graph));
  return answer;
}

}  // namespace nodescope
