#include "core/systems/waypoints/build/builder.h"

#include <algorithm>

#include "core/base/io/parallel.h"
#include "core/level/source/source_models.h"
#include "core/systems/waypoints/build/link_test.h"
#include "core/systems/waypoints/build/neighbours.h"
#include "core/systems/waypoints/build/placement.h"

namespace nodescope::waypoints {
namespace {

constexpr std::size_t kRaisedNodeLimit = 8192;

Link testPair(const BuildSite& site, const Graph& graph, NodePair pair) {
  Link link{pair.first, pair.second};
  const Node& from = graph.node(pair.first);
  const Node& to = graph.node(pair.second);
  const auto unusable = [](const Node& node) { return node.fallen() || node.type == NodeType::Deleted; };
  if (unusable(from) || unusable(to)) return link;
  for (std::size_t hull = 0; hull < site.hulls.size(); ++hull) link.moves[hull] = tryHull(site, from, to, hull).moves;
  return link;
}

void addLinks(std::span<const Link> tested, Recording& recording) {
  Graph& graph = recording.graph;
  std::vector<std::size_t> counts(graph.nodes.size());
  for (const Link& link : tested) {
    BuildEvent event{.kind = BuildEventKind::Tested, .node = link.first, .other = link.second, .hulls = link.hulls()};
    const NodeId fuller = counts[link.first.index()] >= counts[link.second.index()] ? link.first : link.second;
    if (event.hulls != 0 && counts[fuller.index()] >= kMaxLinksPerNode) {
      event.kind = BuildEventKind::LinkLimit;
      event.by = fuller;
    } else if (event.hulls != 0) {
      event.link = LinkId(graph.links.size());
      graph.links.push_back(link);
      ++counts[link.first.index()];
      ++counts[link.second.index()];
    }
    recording.events.push_back(event);
  }
}

void addZones(Recording& recording) {
  Graph& graph = recording.graph;
  assignZones(graph);
  std::vector<std::pair<Zone, NodeId>> order;
  order.reserve(graph.nodes.size());
  for (const Node& node : graph.nodes) order.emplace_back(node.zone, NodeId(order.size()));
  std::ranges::sort(order);
  for (const auto& entry : order) recording.events.push_back({BuildEventKind::Zoned, entry.second});
}

}  // namespace

Recording buildGraph(const Level& level, Game game, const Progress& progress, const Graph* stored) {
  progress.report("Placing nodes", 0);
  const bool likeStored =
      stored != nullptr && gameOfVersion(stored->version) == game && stored->hullCount > kSmallCenteredHull;
  Recording recording;
  recording.site = std::make_shared<const BuildSite>(
      BuildSite{BrushWorld(level, placeSourceModels(level)), game, likeStored ? hullsOf(*stored) : hullsOf(game)});
  const BuildSite& site = *recording.site;
  recording.graph = {versionOf(game), level.source->revision, site.hulls.size()};

  const bool raisedLimit = stored != nullptr && stored->nodes.size() > kMaxNodes;
  placeNodes(level, site, raisedLimit ? kRaisedNodeLimit : kMaxNodes, recording);
  const std::vector<NodePair> pairs = chooseNeighbours(level, site, progress, recording);
  std::vector<Link> tested(pairs.size());
  parallelFor(pairs.size(), progress, "Testing hulls",
              [&](std::size_t pair) { tested[pair] = testPair(site, recording.graph, pairs[pair]); });
  addLinks(tested, recording);
  addZones(recording);
  return recording;
}

}  // namespace nodescope::waypoints
