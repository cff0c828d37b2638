// Where the game's routing tables betray its own links.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/systems/nodegraph/checks/check_context.h"

namespace nodescope {
namespace {

/// A row is garbled if its runs overshoot the nodes, or it sends a monster where there is no link.
bool isGarbled(const Graph& graph, TableId table, NodeNumber from) {
  std::vector<bool> allowed(graph.nodes.size());
  allowed[from.index()] = true;
  for (const GraphLink& link : graph.linksOf(from)) allowed[link.to.index()] = true;
  int covered = 0;
  for (const RowRun& run : readRuns(graph, table, from)) {
    covered = run.firstTarget + run.targets;
    if (covered > std::ssize(allowed) || (run.next && !allowed[run.next.index()])) return true;
    for (int target = run.firstTarget; !run.next && target < covered; ++target) {
      if (!allowed[target]) return true;
    }
  }
  return covered < std::ssize(allowed);
}

bool hasTables(const CheckContext& context) {
  return context.checked() != nullptr && !context.checked()->graph().routeBytes.empty();
}

class GarbledRoutes final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (!hasTables(context)) return;
    const Graph& graph = context.checked()->graph();
    std::vector<NodeNumber> nodes;
    std::size_t rows = 0;
    for (NodeNumber node(0); node.index() < graph.nodes.size(); ++node.value) {
      const std::size_t before = rows;
      for (std::size_t table = 0; table < TableId::kCount; ++table)
        rows += isGarbled(graph, TableId::at(table), node) ? 1 : 0;
      if (rows > before) nodes.push_back(node);
    }
    if (nodes.empty()) return;
    Symptom finding =
        context.about(context.graphs.itemOf(context.source, nodes.front()), "garbled-routes", Severity::Error);
    finding.message = fmt::format("The routing tables have {}, at {} (\"Nodes need sorting\").",
                                  counted(rows, "garbled row"), counted(nodes.size(), "node"));
    finding.effect = "Monsters that pass those nodes are sent to arbitrary ones.";
    finding.advice =
        "A next node's number must be within 127 of the node's own. Keep to 256 nodes, or remove long links between "
        "distant parts.";
    for (const NodeNumber node : nodes) {
      finding.bounds.add(graph.node(node).peek);
      finding.overlay.markers.push_back({graph.node(node).peek, MarkerShape::Cross, 12, {colours::kBad}});
    }
    findings.push_back(std::move(finding));
  }
};

class QueueOverflow final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.rebuilt() == nullptr) return;
    std::set<NodeIndex> sources;
    for (const auto& table : context.build->faults.queueOverflows) {
      for (const NodeNumber source : table) sources.insert(context.build->indices[source.index()]);
    }
    if (sources.empty()) return;
    Symptom finding = context.about(nodeItem(*sources.begin()), "queue-overflow", Severity::Warning);
    finding.message =
        fmt::format("The game's search overflows its queue of 100 entries from {}.", counted(sources.size(), "node"));
    finding.effect = "Some routes from there are longer than they need be, or missing.";
    finding.advice = "Thin out the nodes in the largest open space.";
    finding.weight = static_cast<double>(sources.size());
    for (const NodeIndex source : sources) {
      finding.bounds.add(context.build->node(source).position);
      finding.overlay.markers.push_back(
          {context.build->node(source).position, MarkerShape::Ring, 14, {colours::kWarning}});
    }
    findings.push_back(std::move(finding));
  }
};

/// "No route" one way erases the route the other way, so every erased route crosses a link with no way back.
class RouteErased final : public Check {
  struct Damage {
    HullBits hulls = 0;
    std::size_t routes = 0;  ///< In the worst table.
    std::vector<const Monster*> monsters;
    std::vector<Gap> gaps;
  };

  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (!hasTables(context)) return;
    std::map<const GraphLink*, Damage> damage;
    for (std::size_t table = 0; table < TableId::kCount; ++table) collect(context, TableId::at(table), damage);
    for (const auto& [link, harm] : damage) {
      Symptom finding = context.about(context.graphs.itemOf(context.source, *link), "route-erased",
                                      harm.monsters.empty() ? Severity::Note : Severity::Warning);
      finding.message =
          fmt::format("{} → {} has no way back for {}, so the game erases {} across it.", context.label(link->from),
                      context.label(link->to), describeHulls(harm.hulls), counted(harm.routes, "route"));
      finding.effect = harm.monsters.empty() ? "No monster of the map starts where it needs those routes."
                                             : "The table tells " + describeMonsters(harm.monsters) +
                                                   " \"no route\" although the links allow one.";
      finding.advice = context.site != nullptr && context.site->profile.ownGraphFormat
                           ? "Make the way work in both directions."
                           : "Make the way work in both directions, or repair the graph.";
      finding.followUp = context.askWhy(link->to, link->from);
      finding.gaps = harm.gaps;
      finding.weight = static_cast<double>(harm.routes * (harm.monsters.size() + 1));
      findings.push_back(std::move(finding));
    }
  }

  /// The shortest link from each island to each island next to it.
  static std::map<std::pair<std::size_t, std::size_t>, const GraphLink*> findExits(const CheckContext& context,
                                                                                   TableId table) {
    const Graph& graph = context.checked()->graph();
    const Connectivity& reach = context.checked()->reach(table);
    std::map<std::pair<std::size_t, std::size_t>, const GraphLink*> exits;
    for (const GraphLink& link : graph.links) {
      if (reach.groupOf(link.from) == reach.groupOf(link.to) || !isFor(table.hull, graph.node(link.from).kind))
        continue;
      if (!isUsable(link.bits, context.graphs.passages(context.source)[graph.indexOf(link)], table)) continue;
      const GraphLink*& best = exits[{reach.groupOf(link.from), reach.groupOf(link.to)}];
      if (best == nullptr || link.weight < best->weight) best = &link;
    }
    return exits;
  }

  static bool isDenied(const std::vector<NextHops>& rows, NodeNumber from, NodeNumber to) {
    for (std::size_t hops = 0; from != to && hops < rows.size(); ++hops) {
      const NodeNumber next(rows[from.index()][to.index()]);
      if (next == from) return true;
      from = next;
    }
    return false;
  }

  static void collect(const CheckContext& context, TableId table, std::map<const GraphLink*, Damage>& damage) {
    const auto exits = findExits(context, table);
    if (exits.empty()) return;
    const GraphSurvey& survey = *context.checked();
    const Connectivity& reach = survey.reach(table);
    std::vector<NextHops> rows;
    for (std::size_t from = 0; from < survey.graph().nodes.size(); ++from)
      rows.push_back(decodeRow(survey.graph(), table, NodeNumber(from)));

    std::set<std::pair<std::size_t, std::size_t>> counted;
    for (const auto& [islands, link] : exits) {
      std::size_t routes = 0;
      for (std::size_t beyond = 0; beyond < reach.islands().size(); ++beyond) {
        if (!reach.reaches(link->to, reach.islands()[beyond].front()) || !counted.emplace(islands.first, beyond).second)
          continue;
        for (const NodeNumber from : reach.islands()[islands.first]) {
          for (const NodeNumber to : reach.islands()[beyond]) routes += isDenied(rows, from, to) ? 1 : 0;
        }
      }
      if (routes == 0) continue;
      Damage& harm = damage[link];
      harm.hulls |= bitOf(table.hull);
      harm.gaps.push_back({table, link->to, link->from});
      harm.routes = std::max(harm.routes, routes);
      std::ranges::copy(survey.monstersReaching(table, link->from), std::back_inserter(harm.monsters));
    }
  }
};

}  // namespace

Checks tableChecks() {
  return makeChecks<GarbledRoutes, QueueOverflow, RouteErased>();
}

}  // namespace nodescope
