#include "core/nodegraph/repair/repair_summary.h"

#include <fmt/core.h>

#include "core/base/io/text.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {
namespace {

/// How many ordered pairs of nodes a table leads all the way between, over real links.
std::size_t countRoutes(const Graph& graph, TableId table) {
  const std::size_t count = graph.nodes.size();
  std::vector<NextHops> rows;
  std::vector<std::vector<bool>> linked(count, std::vector<bool>(count));
  for (std::size_t from = 0; from < count; ++from) rows.push_back(decodeRow(graph, table, NodeNumber(from)));
  for (const GraphLink& link : graph.links)
    linked[link.from.index()][link.to.index()] = isFor(table.hull, graph.node(link.from).kind);

  enum class State : std::uint8_t { Unknown, Fails, Arrives };
  std::size_t routes = 0;
  std::vector<std::size_t> trail;
  for (std::size_t to = 0; to < count; ++to) {
    std::vector<State> states(count);
    states[to] = State::Arrives;
    for (std::size_t from = 0; from < count; ++from) {
      std::size_t node = from;
      // Marking the trail as failed at once also ends loops.
      for (trail.clear(); states[node] == State::Unknown;) {
        states[node] = State::Fails;
        trail.push_back(node);
        if (linked[node][rows[node][to]]) node = rows[node][to];
      }
      if (states[node] != State::Arrives) continue;
      for (const std::size_t passed : trail) states[passed] = State::Arrives;
      routes += trail.size();
    }
  }
  return routes;
}

}  // namespace

std::vector<std::string> summariseRepair(const Recording& repaired, const Recording& game, const Progress& progress) {
  std::vector<std::string> notes;
  std::vector<std::string> kept;
  for (const Candidate& link : repaired.candidates) {
    if (link.fate == Fate::Final && link.through && !link.wasPruned()) {
      kept.push_back(fmt::format("{} → {}", repaired.label(link.from), repaired.label(link.to)));
    }
  }
  if (!kept.empty()) {
    notes.push_back(fmt::format("Kept {} that inline rejection would remove, since some hull has no other way: {}.",
                                counted(kept.size(), "link"), listed(kept, 12)));
  }
  if (game.stop || game.graph.routeBytes.empty()) return notes;
  for (std::size_t index = 0; index < TableId::kCount; ++index) {
    progress.report("Counting routes", static_cast<float>(index) / TableId::kCount);
    const std::size_t before = countRoutes(game.graph, TableId::at(index));
    const std::size_t after = countRoutes(repaired.graph, TableId::at(index));
    if (before != after)
      notes.push_back(
          fmt::format("The {}: {} instead of {}.", TableId::at(index).describe(), counted(after, "route"), before));
  }
  if (repaired.indices != game.indices) notes.emplace_back("Node numbers differ from the game's own build.");
  return notes;
}

}  // namespace nodescope
