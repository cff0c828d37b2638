#include "core/systems/waypoints/system/stages.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/waypoints/network.h"

namespace nodescope::waypoints {

std::vector<Stage> stagesOf(const Recording& recording) {
  using enum BuildEventKind;
  const Graph& graph = recording.graph;
  const auto countOf = [&](BuildEventKind kind) {
    return static_cast<std::size_t>(std::ranges::count(recording.events, kind, &BuildEvent::kind));
  };
  std::vector<Stage> stages;
  EventIndex first = 0;
  const auto add = [&](std::string title, std::size_t count, std::string purpose, std::string outcome) {
    if (count == 0) return;
    stages.push_back({std::move(title), first, static_cast<EventIndex>(count), std::move(purpose), std::move(outcome)});
    first += static_cast<EventIndex>(count);
  };
  std::vector<Zone> zones;
  for (const Node& node : graph.nodes) zones.push_back(node.zone);
  const std::size_t pairs = countOf(Tested) + countOf(LinkLimit);

  add("Place", countOf(Placed),
      "Each ground node finds the floor for every size of NPC, its hull. A node with no floor near it gets no links.",
      fmt::format("{}; {} found no floor.", counted(graph.nodes.size(), "node"),
                  std::ranges::count_if(graph.nodes, &Node::fallen)));
  add("Candidates", countOf(Candidate),
      "Each node lists the nodes that are in range and in sight. One clear line out of four is enough.",
      counted(countOf(Candidate), "candidate") + ", counting each direction.");
  add("Prune", countOf(Pruned) + countOf(Restored),
      "A node drops a candidate if a nearer one lies in about the same direction. Pairs that an info_node_link names "
      "stay.",
      fmt::format("{} dropped, {} kept for an info_node_link.", counted(countOf(Pruned), "candidate"),
                  countOf(Restored)));
  add("Hull tests", pairs,
      "Every hull tries to walk, jump, fly or climb between each pair. The pair is linked if any hull gets through.",
      fmt::format("{} tested, {} linked.", counted(pairs, "pair"), graph.links.size()));
  add("Zones", countOf(Zoned),
      "Nodes that are joined by links share a zone. The game looks for no route from one zone to another.",
      fmt::format("{}; {} without links.", counted(countZones(zones), "zone"),
                  counted(static_cast<std::size_t>(std::ranges::count(zones, kSoloZone)), "node")));
  return stages;
}

}  // namespace nodescope::waypoints
