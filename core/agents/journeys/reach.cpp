#include "core/agents/journeys/reach.h"

#include <algorithm>

#include "core/agents/floor_flood.h"
#include "core/agents/journeys/live_world.h"
#include "core/agents/journeys/travel.h"
#include "core/base/graph/disjoint_sets.h"
#include "core/base/io/parallel.h"

namespace nodescope {
namespace {

/// About a second's worth on a real map.
constexpr std::size_t kMostReachJourneys = 3000;
constexpr float kLargestPatch = 1024;

/// The flood passes through crates and doors, where no monster can be sent.
FloorFlood withoutBlockedCells(const FloorFlood& flood, const Habitat& habitat, const Species& species) {
  const LiveWorld world(habitat);
  FloorFlood open;
  std::vector<std::int32_t> numbers;
  for (const FloorFlood::Cell& cell : flood.cells) {
    const bool blocked = world.collision().sweep(species.box(), cell.origin, cell.origin, species.filter()).startSolid;
    numbers.push_back(blocked ? FloorFlood::kNoCell : static_cast<std::int32_t>(open.cells.size()));
    if (!blocked) open.cells.push_back(cell);
  }
  for (FloorFlood::Cell& cell : open.cells) {
    for (std::int32_t& next : cell.next) next = next == FloorFlood::kNoCell ? next : numbers[next];
  }
  return open;
}

/// For each cell, the one nearest to the middle of its patch.
std::vector<std::uint32_t> patchMiddles(const FloorFlood& flood, float size) {
  const auto squareOf = [&](std::size_t cell) { return glm::floor(Vec2(flood.cells[cell].origin) / size); };
  DisjointSets patches(flood.cells.size());
  for (std::size_t cell = 0; cell < flood.cells.size(); ++cell) {
    for (const std::int32_t next : flood.cells[cell].next) {
      if (next != FloorFlood::kNoCell && squareOf(next) == squareOf(cell)) patches.join(cell, next);
    }
  }
  const std::vector<std::uint32_t> leaders = std::move(patches).leaders();
  const auto offCentre = [&](std::size_t cell) {
    return glm::distance(Vec2(flood.cells[cell].origin), (squareOf(cell) + 0.5F) * size);
  };
  std::vector<std::uint32_t> middles = leaders;
  for (std::uint32_t cell = 0; cell < leaders.size(); ++cell) {
    if (offCentre(cell) < offCentre(middles[leaders[cell]])) middles[leaders[cell]] = cell;
  }
  for (std::size_t cell = 0; cell < leaders.size(); ++cell) middles[cell] = middles[leaders[cell]];
  return middles;
}

std::vector<std::uint32_t> distinct(std::vector<std::uint32_t> numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

}  // namespace

Reach reachOf(const Journey& journey) {
  return journey.arrives() ? Reach::Arrives : journey.last().ending == Ending::NoRoute ? Reach::NoRoute : Reach::Fails;
}

ReachSurvey surveyReach(const Habitat& habitat, const JourneyRequest& traveller, const Progress& progress) {
  std::vector<Vec3> places;
  for (const GraphNode& node :
       habitat.graph() != nullptr ? std::span(habitat.graph()->nodes) : std::span<const GraphNode>()) {
    if (node.kind == traveller.species.rules.nodes) places.push_back(node.origin);
  }
  ReachSurvey survey;
  std::vector<std::uint32_t> standIns(places.size());
  std::iota(standIns.begin(), standIns.end(), 0U);
  if (traveller.species.isOnFoot()) {
    places.insert(places.begin(), traveller.start);
    const FloorFlood flood = withoutBlockedCells(floodFloor(habitat.site(), traveller.species, places, progress),
                                                 habitat, traveller.species);
    places.clear();
    for (const FloorFlood::Cell& cell : flood.cells) places.push_back(cell.origin);
    do {
      survey.patchSize += FloorFlood::kSpacing;
      standIns = patchMiddles(flood, survey.patchSize);
    } while (distinct(standIns).size() > kMostReachJourneys && survey.patchSize < kLargestPatch);
  }

  const std::vector<std::uint32_t> goals = distinct(standIns);
  survey.journeys = goals.size();
  survey.samples.resize(places.size());
  parallelFor(goals.size(), progress, "Walking", [&](std::size_t index) {
    JourneyRequest request = traveller;
    const Vec3 goal = places[goals[index]];
    request.orders = {{goal}};
    const Journey journey = travel(habitat, std::move(request), progress);
    survey.samples[goals[index]] = {goal, reachOf(journey), journey.last().culprit, goal};
  });
  for (std::size_t place = 0; place < places.size(); ++place) {
    survey.samples[place] = survey.samples[standIns[place]];
    survey.samples[place].place = places[place];
  }
  return survey;
}

}  // namespace nodescope
