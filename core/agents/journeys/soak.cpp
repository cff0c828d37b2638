#include "core/agents/journeys/soak.h"

#include <random>

#include "core/agents/journeys/live_world.h"
#include "core/agents/journeys/travel.h"
#include "core/base/io/parallel.h"
#include "core/nodegraph/routing/connectivity.h"

namespace nodescope {
namespace {

/// Where one monster may be sent.
class Range {
 public:
  Range(const Habitat& habitat, const CollisionWorld& world, const Monster& monster, const Connectivity& reach)
      : world_(world), species_(monster.species), scout_(world, species_, habitat.site().profile.heading) {
    const Graph& graph = *habitat.graph();
    const NodeKind kind = species_.rules.nodes;
    const NodeNumber home = monster.entity ? nearestNode(graph, &world, kind, monster.origin) : NodeNumber{};
    for (NodeNumber node(0); node.index() < graph.nodes.size(); ++node.value) {
      if (graph.node(node).kind != kind || (home && !reach.reaches(home, node))) continue;
      const Vec3 place = dropToFloor(world, species_, graph.node(node).peek);
      if (fitsAt(place)) islands_[reach.groupOf(node)].push_back(place);
    }
    for (const auto& [island, places] : islands_) weighted_.insert(weighted_.end(), places.size(), island);
  }

  /// Both are on one island, so the links promise a way.
  std::optional<std::pair<Vec3, Vec3>> pickEnds(std::mt19937& random) const {
    constexpr float kShortestJourney = 48;
    if (weighted_.empty()) return std::nullopt;
    const std::vector<Vec3>& places = islands_.at(weighted_[random() % weighted_.size()]);
    const Vec3 start = pickNear(places[random() % places.size()], random);
    const Vec3 goal = pickNear(places[random() % places.size()], random);
    return planDistance(start, goal) < kShortestJourney ? std::nullopt : std::optional(std::pair(start, goal));
  }

 private:
  bool fitsAt(Vec3 place) const { return !world_.sweep(species_.box(), place, place, species_.filter()).startSolid; }

  /// Somewhere that it can walk to straight from the node, or else the node.
  Vec3 pickNear(Vec3 node, std::mt19937& random) const {
    constexpr std::uint32_t kReach = 160;
    const auto offset = [&] { return static_cast<float>(random() % (2 * kReach + 1)) - kReach; };
    const Vec3 wanted = node + Vec3{offset(), offset(), 0};
    const LocalMove move = scout_.tryMove(node, wanted, HeightTest::Skipped);
    // In whole units, so that it can be typed.
    const Vec3 place = dropToFloor(world_, species_, glm::ceil(move.last.origin));
    return move.clear() && fitsAt(place) && std::abs(place.z - move.last.origin.z) < kStepHeight ? place : node;
  }

  const CollisionWorld& world_;
  const Species& species_;
  Scout scout_;
  std::map<std::size_t, std::vector<Vec3>> islands_;
  std::vector<std::size_t> weighted_;  ///< Each island once for each of its places.
};

}  // namespace

std::vector<SoakRun> soak(const Habitat& habitat, std::span<const Monster> monsters, const SoakOptions& options,
                          const Progress& progress) {
  constexpr std::size_t kTriesPerJourney = 20;
  if (habitat.graph() == nullptr || monsters.empty()) return {};
  const LiveWorld world(habitat);
  std::map<std::size_t, Connectivity> reachByTable;
  std::vector<Range> ranges;
  for (const Monster& monster : monsters) {
    progress.checkCancelled();
    const TableId table = monster.table();
    if (!reachByTable.contains(table.index()))
      reachByTable.emplace(table.index(),
                           UsableLinks(*habitat.graph(), habitat.graphs().passages(habitat.source()), table));
    ranges.emplace_back(habitat, world.collision(), monster, reachByTable.at(table.index()));
  }

  std::mt19937 random(options.seed);
  std::vector<SoakRun> runs;
  for (std::size_t tried = 0; runs.size() < options.journeys && tried < options.journeys * kTriesPerJourney; ++tried) {
    progress.checkCancelled();
    const std::size_t index = random() % monsters.size();
    if (const auto ends = ranges[index].pickEnds(random)) {
      runs.push_back(
          {index,
           {monsters[index].species, ends->first, {{ends->second}}, monsters[index].entity, options.othersBlock}});
    }
  }
  parallelFor(runs.size(), progress, "Walking",
              [&](std::size_t run) { runs[run].leg = travel(habitat, runs[run].request, progress).last(); });
  return runs;
}

}  // namespace nodescope
