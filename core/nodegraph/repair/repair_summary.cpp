#include "core/nodegraph/repair/repair_summary.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/nodegraph/routing/routed_pairs.h"

namespace nodescope {
namespace {

/// How many ordered pairs of nodes a table leads all the way between, over real links.
std::size_t countRoutes(const Graph& graph, TableId table) {
  const std::vector<bool> routed = findRouted(graph, table, Hops::OverLinks);
  return static_cast<std::size_t>(std::count(routed.begin(), routed.end(), true));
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
