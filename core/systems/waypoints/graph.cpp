#include "core/systems/waypoints/graph.h"

#include <algorithm>

#include "core/base/graph/disjoint_sets.h"
#include "core/base/io/text.h"

namespace nodescope::waypoints {

std::string_view nameOf(NodeType type) {
  return std::array{"any", "deleted", "ground", "air", "climb", "water"}[static_cast<std::size_t>(type)];
}

std::string describeMoves(Moves moves) {
  std::vector<std::string> names;
  for (std::size_t bit = 0; bit < kMoveNames.size(); ++bit) {
    if ((moves >> bit & 1) != 0) names.emplace_back(kMoveNames[bit]);
  }
  return names.empty() ? "none" : listed(names);
}

Moves translateMoves(Moves moves, int version) {
  const bool differ = ((moves & kSwim) != 0) != ((moves & kCrawl) != 0);
  return version >= 41 && differ ? static_cast<Moves>(moves ^ (kSwim | kCrawl)) : moves;
}

std::uint32_t Link::hulls() const {
  std::uint32_t bits = 0;
  for (std::size_t hull = 0; hull < moves.size(); ++hull) bits |= (moves[hull] != 0 ? 1U : 0U) << hull;
  return bits;
}

LinkId Graph::findLink(NodeId a, NodeId b) const {
  const auto found = std::ranges::find_if(links, [&](const Link& each) {
    return (each.first == a && each.second == b) || (each.first == b && each.second == a);
  });
  return found == links.end() ? LinkId() : LinkId(found - links.begin());
}

NodeId Graph::findEditorId(std::int32_t editorId) const {
  const auto found = std::ranges::find(nodes, editorId, &Node::editorId);
  return editorId < 0 || found == nodes.end() ? NodeId() : NodeId(found - nodes.begin());
}

std::vector<Zone> computeZones(std::size_t nodeCount, std::span<const Link> links) {
  DisjointSets joined(nodeCount);
  std::vector<Zone> zones(nodeCount, kSoloZone);
  for (const Link& link : links) {
    joined.join(link.first.index(), link.second.index());
    zones[link.first.index()] = zones[link.second.index()] = kUnknownZone;
  }
  Zone next = kFirstZone;
  for (std::size_t node = 0; node < nodeCount; ++node) {
    if (zones[node] == kUnknownZone)
      zones[node] = joined.leaderOf(node) == node ? next++ : zones[joined.leaderOf(node)];
  }
  return zones;
}

void assignZones(Graph& graph) {
  const std::vector<Zone> zones = computeZones(graph.nodes.size(), graph.links);
  for (std::size_t node = 0; node < zones.size(); ++node) graph.nodes[node].zone = zones[node];
}

std::vector<std::vector<LinkId>> linksByNode(const Graph& graph) {
  std::vector<std::vector<LinkId>> lists(graph.nodes.size());
  for (std::size_t index = 0; index < graph.links.size(); ++index) {
    lists[graph.links[index].first.index()].emplace_back(index);
    lists[graph.links[index].second.index()].emplace_back(index);
  }
  return lists;
}

}  // namespace nodescope::waypoints
