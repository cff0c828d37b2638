#include "core/systems/nodegraph/explain/bad_nodes.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/io/text.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/systems/nodegraph/explain/places.h"

namespace nodescope {

Answer answerBadNodes(const MapGraphs& graphs) {
  if (graphs.recording() == nullptr) return {};
  const Recording& build = *graphs.recording();
  const GameProfile& profile = graphs.site()->profile;
  const auto limit = static_cast<std::uint32_t>(profile.maxLinksPerNode);
  Answer answer;
  if (build.stop) {
    answer = {tellStop(build, profile), Tone::Bad};
    if (build.stop->reason == StopReason::TooManyLinks) {
      answer.notes.emplace_back(
          "Remove nodes from the open space round it, or break up its view, until every count is under the limit.");
    }
  } else if (std::ranges::max(build.seenCounts) >= limit && profile.limitsGuessed) {
    answer = {fmt::format("There may be a bad node. The busiest node sees {} others, and {}.",
                          std::ranges::max(build.seenCounts), tellLinkLimit(profile)),
              Tone::Warning};
  } else if (std::ranges::max(build.seenCounts) >= limit) {
    answer = {"The game's own build would stop at a bad node. Repair has built past it.", Tone::Warning};
  } else {
    answer = {fmt::format("No bad node. The busiest node sees {} others, and {}.", std::ranges::max(build.seenCounts),
                          tellLinkLimit(profile)),
              Tone::Good};
    answer.notes.emplace_back(
        "A bad node is one that sees too many others. The game then gives up, and the map gets no graph.");
  }
  if (!build.dropped.empty()) {
    answer.tone = Tone::Bad;
    answer.notes.push_back(fmt::format("The game silently drops {} beyond its first {}.",
                                       counted(build.dropped.size(), "node"), profile.nodeCap()));
  }
  std::vector<std::uint32_t> order(build.seenCounts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::uint32_t node) { return build.seenCounts[node]; });
  Table table{"Nodes in sight", {"Node", "Sees", "Position"}};
  for (const std::uint32_t node : order) {
    const std::uint32_t count = build.seenCounts[node];
    table.rows.push_back({{labelOf(graphs, graphs.inGame(), NodeIndex(node)), fmt::format("{} / {}", count, limit),
                           formatPoint(build.nodes[node].authored)},
                          count >= limit                       ? Tone::Bad
                          : count >= crowdedLinkCount(profile) ? Tone::Warning
                                                               : Tone::Plain,
                          {ItemKind::Node, node}});
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
  return answer;
}

}  // namespace nodescope
