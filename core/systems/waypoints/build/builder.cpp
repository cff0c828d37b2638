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

/// Null if that build did not test the pair.
const Link* earlierTest(const EarlierBuild& earlier, NodePair pair) {
  const std::optional<NodePair> known = earlier.pairOf(pair.first, pair.second);
  if (!known) return nullptr;
  const auto endsOf = [](const Link& link) { return NodePair(link.first, link.second); };
  const auto found = std::ranges::lower_bound(earlier.recording->tested, *known, {}, endsOf);
  return found != earlier.recording->tested.end() && endsOf(*found) == *known ? &*found : nullptr;
}

}  // namespace

std::shared_ptr<const BuildSite> makeSite(const Level& level, Game game, const Graph* stored) {
  const bool likeStored =
      stored != nullptr && gameOfVersion(stored->version) == game && stored->hullCount > kSmallCenteredHull;
  return std::make_shared<const BuildSite>(
      BuildSite{BrushWorld(level, placeSourceModels(level)), game, likeStored ? hullsOf(*stored) : hullsOf(game)});
}

Recording buildOnSite(const Level& level, std::shared_ptr<const BuildSite> site, const Graph* stored,
                      const Recording* earlier, const Progress& progress) {
  progress.report("Placing nodes", 0);
  Recording recording;
  recording.graph = {versionOf(site->game), level.source->revision, site->hulls.size()};
  recording.site = std::move(site);

  const bool raisedLimit = stored != nullptr && stored->nodes.size() > kMaxNodes;
  placeNodes(level, *recording.site, raisedLimit ? kRaisedNodeLimit : kMaxNodes, recording);
  const EarlierBuild known{earlier, earlier != nullptr ? unchangedNodes(recording, *earlier) : std::vector<NodeId>()};
  const std::vector<NodePair> pairs = chooseNeighbours(level, known, progress, recording);
  recording.tested.resize(pairs.size());
  parallelFor(pairs.size(), progress, "Testing hulls", [&](std::size_t index) {
    const NodePair pair = pairs[index];
    const Link* old = earlierTest(known, pair);
    recording.tested[index] =
        old != nullptr ? Link{pair.first, pair.second, old->moves} : testPair(*recording.site, recording.graph, pair);
  });
  addLinks(recording.tested, recording);
  addZones(recording);
  return recording;
}

Recording buildGraph(const Level& level, Game game, const Progress& progress, const Graph* stored) {
  return buildOnSite(level, makeSite(level, game, stored), stored, nullptr, progress);
}

}  // namespace nodescope::waypoints
