#include "core/systems/nodegraph/editing/suggest.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "core/agents/routes/nearest_node.h"
#include "core/base/graph/disjoint_sets.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/stages/lookup_tables.h"
#include "core/nodegraph/stages/place.h"
#include "core/nodegraph/stages/sight.h"
#include "core/systems/nodegraph/editing/bridges.h"
#include "core/systems/nodegraph/editing/edit_tools.h"

namespace nodescope {
namespace {

/// A new node counts as covering only the floor this near, since monsters must also walk to it.
constexpr float kCoverRadius = 640;
/// Patches of fewer samples than this are not worth a node.
constexpr std::size_t kLeastGain = 6;
constexpr int kJoiningRounds = 4;

class Suggester {
 public:
  Suggester(const Site& site, std::vector<PlacedNode> nodes, Hull hull, const Progress& progress)
      : site_(site),
        table_{hull, true},
        progress_(progress),
        floor_(site, hull, floorSeeds(site), progress),
        bridges_(site, floor_, table_),
        nodes_(std::move(nodes)) {
    nextId_ = EntityId(site.level->entities.size());
    for (const PlacedNode& node : nodes_) nextId_.value = std::max(nextId_.value, node.entity.value + 1);
  }

  Suggestions run() && {
    out_.floorSamples = floor_.size();
    out_.seenBefore = floor_.size() - findBlind().size();
    unstick();
    cover();
    for (int round = 0; round < kJoiningRounds && join(); ++round) {
    }
    out_.seenAfter = floor_.size() - findBlind().size();
    return std::move(out_);
  }

 private:
  bool sees(std::size_t cell, Vec3 node) const { return site_.world.sight(floor_.origin(cell), node).fraction == 1; }

  /// Refuses a node that would bring the graph near one of the game's limits.
  bool hasRoomFor(const PlacedNode& node, std::size_t alsoPending = 0) const {
    const auto seen = std::ranges::count_if(nodes_, [&](const PlacedNode& other) {
      return other.kind == node.kind && testSight(site_.world, node.position, other.position).links();
    });
    return nodes_.size() + alsoPending < static_cast<std::size_t>(site_.profile.maxNodes) &&
           seen < crowdedLinkCount(site_.profile) * 3 / 4;
  }

  void add(PlacedNode node, SuggestionKind kind) {
    node.entity = EntityId(nextId_.value++);
    out_.nodes.push_back({kind, node.authored});
    nodes_.push_back(node);
  }

  std::vector<std::size_t> findBlind() const {
    Graph graph;
    for (const PlacedNode& node : nodes_) graph.nodes.push_back({.peek = node.position, .kind = node.kind});
    graph.regions = buildRegions(graph.nodes);
    std::vector<std::uint8_t> seen(floor_.size());
    parallelFor(seen.size(), progress_, "Looking for nodes", [&](std::size_t cell) {
      seen[cell] = nearestNode(graph, &site_.world, NodeKind::Land, floor_.origin(cell)) ? 1 : 0;
    });
    std::vector<std::size_t> blind;
    for (std::size_t cell = 0; cell < seen.size(); ++cell) {
      if (seen[cell] == 0) blind.push_back(cell);
    }
    return blind;
  }

  /// A node where even the small hull cannot stand is of use to nobody. One in a vent is meant to be there.
  void unstick() {
    for (PlacedNode& node : nodes_) {
      if (node.kind != NodeKind::Land ||
          (node.foundFloor && !isStuck(site_.world, Species::asBuilt(Hull::Small), node.position)))
        continue;
      const auto cell = floor_.nearest(node.authored, 256);
      if (!cell) continue;
      node = bridges_.nodeAt(*cell, node.entity);
      out_.nodes.push_back({SuggestionKind::Unstick, node.authored, node.entity});
    }
  }

  bool covers(Vec3 node, std::size_t cell) const {
    return glm::distance(floor_.origin(cell), node) < kCoverRadius && sees(cell, node);
  }

  /// Of a spread of the places that see a blind cell, the one that sees most others, with a liking for open floor.
  std::optional<PlacedNode> bestPlaceFor(std::size_t cell, const std::vector<std::size_t>& blind) const {
    const auto spreadOf = [&](const std::vector<std::size_t>& cells, float radius, std::size_t most) {
      std::vector<std::size_t> near;
      std::ranges::copy_if(cells, std::back_inserter(near), [&](std::size_t other) {
        return glm::distance(floor_.origin(other), floor_.origin(cell)) < radius;
      });
      std::vector<std::size_t> spread;
      for (std::size_t i = 0; i < std::min(most, near.size()); ++i)
        spread.push_back(near[i * near.size() / std::min(most, near.size())]);
      return spread;
    };
    const std::vector<std::size_t> targets = spreadOf(blind, 1.5F * kCoverRadius, 160);
    std::vector<std::size_t> places = spreadOf(blind, 0.7F * kCoverRadius, 32);
    places.push_back(cell);
    std::optional<PlacedNode> best;
    std::ptrdiff_t bestScore = -1;
    for (const std::size_t place : places) {
      const PlacedNode node = bridges_.nodeAt(place);
      if (!bridges_.canHoldNode(place) || !covers(node.position, cell)) continue;
      const auto score =
          std::ranges::count_if(targets, [&](std::size_t other) { return covers(node.position, other); }) *
          (2 + floor_.clearance(place));
      if (score > bestScore) std::tie(best, bestScore) = std::pair(node, score);
    }
    return best;
  }

  void cover() {
    std::vector<std::size_t> blind = findBlind();
    const std::vector<std::size_t> order = blind;
    std::vector<bool> settled(floor_.size());
    for (const std::size_t cell : order) {
      if (settled[cell]) continue;
      progress_.report("Covering the floor", 1 - static_cast<float>(blind.size()) / static_cast<float>(order.size()));
      const auto node = bestPlaceFor(cell, blind);
      if (!node) continue;
      std::vector<std::size_t> gained;
      std::ranges::copy_if(blind, std::back_inserter(gained),
                           [&](std::size_t other) { return covers(node->position, other); });
      for (const std::size_t other : gained) settled[other] = true;
      if (gained.size() < kLeastGain || !hasRoomFor(*node)) continue;
      std::erase_if(blind, [&](std::size_t other) { return std::ranges::binary_search(gained, other); });
      add(*node, SuggestionKind::Cover);
    }
  }

  DisjointSets islandsOf(const Recording& build) const {
    DisjointSets islands(nodes_.size());
    if (build.stop) return islands;
    const Connectivity reach(UsableLinks(build.graph, passagesOf(build, site_), table_));
    std::vector<std::optional<std::size_t>> firstOf(reach.islands().size());
    for (std::size_t node = 0; node < build.nodes.size(); ++node) {
      std::optional<std::size_t>& first = firstOf[reach.groupOf(build.numbers[node])];
      first = first.value_or(node);
      islands.join(*first, node);
    }
    return islands;
  }

  /// Bridges the shortest gaps between islands first. Returns whether it added anything.
  bool join() {
    const Recording build =
        buildGraph(site_, nodes_, {.tables = false, .earlier = last_ ? &*last_ : nullptr}, progress_);
    if (build.stop && build.stop->reason != StopReason::NoLinks) return false;
    DisjointSets islands = islandsOf(build);
    last_ = build;

    const std::size_t before = nodes_.size();
    std::set<std::pair<NodeIndex, NodeIndex>> tried;
    for (const auto& [a, b, path] : bridges_.bordersOf(nodes_)) {
      if (islands.leaderOf(a.index()) == islands.leaderOf(b.index())) continue;
      tried.emplace(a, b);
      if (hopeless_.contains({a, b})) continue;
      progress_.report("Joining islands", 0);
      const auto chain = bridges_.bridge(nodes_[a.index()], nodes_[b.index()], path);
      if (!chain ||
          !std::ranges::all_of(*chain, [&](const PlacedNode& node) { return hasRoomFor(node, chain->size()); })) {
        hopeless_.emplace(a, b);
        continue;
      }
      for (const PlacedNode& node : *chain) add(node, SuggestionKind::Join);
      islands.join(a.index(), b.index());
    }
    std::set<std::pair<std::uint32_t, std::uint32_t>> gaps;
    for (const auto& [a, b] : tried) {
      const std::uint32_t first = islands.leaderOf(a.index());
      const std::uint32_t second = islands.leaderOf(b.index());
      if (first != second) gaps.insert(std::minmax(first, second));
    }
    out_.unjoined = gaps.size();
    return nodes_.size() > before;
  }

  const Site& site_;
  TableId table_;
  const Progress& progress_;
  NodeFloor floor_;
  BridgeBuilder bridges_;
  std::vector<PlacedNode> nodes_;
  EntityId nextId_;
  std::optional<Recording> last_;
  std::set<std::pair<NodeIndex, NodeIndex>> hopeless_;
  Suggestions out_;
};

}  // namespace

std::string_view Suggestion::reason() const {
  return std::array{"moves a stuck node to where the hull fits", "covers floor with no node in sight",
                    "joins two islands"}[static_cast<std::size_t>(kind)];
}

Suggestions suggestNodes(const Site& site, std::vector<PlacedNode> nodes, Hull hull, const Progress& progress) {
  return Suggester(site, std::move(nodes), hull, progress).run();
}

Change changeFor(const Suggestion& suggestion) {
  return suggestion.moves ? moveNode(fmt::format("ent:{}", suggestion.moves.value), suggestion.origin)
                          : addNode(newNode(suggestion.origin));
}

}  // namespace nodescope
