#include "core/systems/waypoints/build/neighbours.h"

#include <algorithm>

#include "core/base/io/parallel.h"

namespace nodescope::waypoints {
namespace {

constexpr float kEyeHeight = 70;
constexpr float kSameDirection = 0.92388F;  // The cosine of 22.5 degrees.
constexpr int kStriderHint = 904;

bool isCandidate(const BuildSite& site, const Node& node, const Node& other) {
  if (node.type == NodeType::Deleted || other.type == NodeType::Deleted) return false;
  if (glm::distance(node.origin, other.origin) > rangeTo(other)) return false;
  return std::ranges::any_of(sightLines(site, node, other), [&](const auto& line) {
    return !site.world.line(line.first, line.second, kStaticMask).blocked();
  });
}

struct Candidate {
  NodeId id;
  const Node* node = nullptr;
  bool strider = false;
  Vec3 direction{0};
  float distance = 0;
  bool kept = true;
};

bool exempt(const Candidate& centre, const Candidate& a, const Candidate& b) {
  const auto is = [](const Candidate& candidate, NodeType type) { return candidate.node->type == type; };
  using enum NodeType;
  return is(a, Air) != is(b, Air) || (is(centre, Climb) && (is(a, Climb) || is(b, Climb))) ||
         (is(a, Climb) && is(b, Climb) && a.node->origin == b.node->origin) ||
         (centre.strider && a.strider != b.strider);
}

void prune(const Candidate& centre, std::span<Candidate> candidates, std::vector<BuildEvent>& events) {
  for (Candidate& holder : candidates) {
    if (!holder.kept) continue;
    for (Candidate& rival : candidates) {
      if (&rival == &holder || !rival.kept) continue;
      if (glm::dot(holder.direction, rival.direction) < kSameDirection || exempt(centre, holder, rival)) continue;
      const bool rivalWins = rival.distance < holder.distance;
      Candidate& loser = rivalWins ? holder : rival;
      if (loser.kept) events.push_back({BuildEventKind::Pruned, centre.id, loser.id, rivalWins ? rival.id : holder.id});
      loser.kept = false;
    }
  }
}

void restoreNamedPairs(const Level& level, Recording& recording, std::vector<NodePair>& pairs) {
  for (const Entity& entity : level.entities) {
    if (entity.className() != "info_node_link") continue;
    const NodeId start = recording.graph.findEditorId(entity.integer("startnode"));
    const NodeId end = recording.graph.findEditorId(entity.integer("endnode"));
    if (!start || !end || start == end) continue;
    const NodePair pair = std::minmax(start, end);
    const auto place = std::ranges::lower_bound(pairs, pair);
    if (place != pairs.end() && *place == pair) continue;
    pairs.insert(place, pair);
    recording.events.push_back({BuildEventKind::Restored, pair.first, pair.second});
  }
}

}  // namespace

std::array<std::pair<Vec3, Vec3>, 4> sightLines(const BuildSite& site, const Node& node, const Node& other) {
  const Vec3 from = site.position(node, kSmallCenteredHull);
  const Vec3 to = site.position(other, kSmallCenteredHull);
  const Vec3 highFrom = raised(from, kEyeHeight);
  const Vec3 highTo = raised(to, kEyeHeight);
  return {{{from, to}, {highFrom, highTo}, {highFrom, to}, {from, highTo}}};
}

std::optional<NodePair> EarlierBuild::pairOf(NodeId a, NodeId b) const {
  if (recording == nullptr || !unchanged[a.index()] || !unchanged[b.index()]) return std::nullopt;
  return NodePair(unchanged[a.index()], unchanged[b.index()]);
}

std::vector<NodePair> chooseNeighbours(const Level& level, const EarlierBuild& earlier, const Progress& progress,
                                       Recording& recording) {
  const std::vector<Node>& nodes = recording.graph.nodes;
  std::vector<std::vector<NodeId>>& seenLater = recording.seenLater;
  seenLater.resize(nodes.size());
  parallelFor(nodes.size(), progress, "Finding candidates", [&](std::size_t node) {
    for (std::size_t other = node + 1; other < nodes.size(); ++other) {
      const std::optional<NodePair> known = earlier.pairOf(NodeId(node), NodeId(other));
      if (known ? std::ranges::binary_search(earlier.recording->seenLater[known->first.index()], known->second)
                : isCandidate(*recording.site, nodes[node], nodes[other]))
        seenLater[node].emplace_back(other);
    }
  });

  std::vector<Candidate> all;
  for (const EntityId entity : recording.entities) {
    all.push_back({NodeId(all.size()), &nodes[all.size()], level.entity(entity).integer("hinttype") == kStriderHint});
  }
  std::vector<std::vector<NodeId>> keptBy(nodes.size());
  std::vector<BuildEvent> pruned;
  std::vector<NodePair> pairs;
  for (const Candidate& centre : all) {
    progress.report("Pruning", static_cast<float>(centre.id.value) / static_cast<float>(all.size()));
    std::vector<Candidate> candidates;
    for (const auto* ids : {&keptBy[centre.id.index()], &seenLater[centre.id.index()]}) {
      for (const NodeId id : *ids) {
        Candidate& candidate = candidates.emplace_back(all[id.index()]);
        const Vec3 away = candidate.node->origin - centre.node->origin;
        candidate.distance = glm::length(away);
        if (candidate.distance > 0) candidate.direction = away / candidate.distance;
        recording.events.push_back({BuildEventKind::Candidate, centre.id, id});
      }
    }
    prune(centre, candidates, pruned);
    for (const Candidate& candidate : candidates) {
      if (!candidate.kept || candidate.id < centre.id) continue;
      keptBy[candidate.id.index()].push_back(centre.id);
      pairs.emplace_back(centre.id, candidate.id);
    }
  }
  recording.events.insert(recording.events.end(), pruned.begin(), pruned.end());
  restoreNamedPairs(level, recording, pairs);
  return pairs;
}

}  // namespace nodescope::waypoints
