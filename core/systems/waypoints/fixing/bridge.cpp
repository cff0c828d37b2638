#include "core/systems/waypoints/fixing/bridge.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/systems/waypoints/build/link_test.h"
#include "core/systems/waypoints/build/neighbours.h"
#include "core/systems/waypoints/editing/source_nodes.h"

namespace nodescope::waypoints {
namespace {

/// Fine enough for a door that leaves a hull a few units on each side.
constexpr float kCellSize = 8;
/// How much longer than the straight line a way round may be.
constexpr float kLongestDetour = 384;
constexpr std::size_t kMostCells = 30'000;
constexpr float kLeastSpacing = 24;
constexpr std::size_t kMostPlacesCompared = 32;
constexpr std::size_t kMostBridges = 4;
constexpr std::size_t kMostNodesOfABridge = 5;

float detourOver(Vec3 place, const Node& from, const Node& to) {
  return planDistance(from.origin, place) + planDistance(place, to.origin) - planDistance(from.origin, to.origin);
}

/// The floor on which a hull can walk about between two nodes, as cells on the editor's grid.
class GapFloor {
 public:
  GapFloor(const BuildSite& site, const Node& from, const Node& to, std::size_t hull, const Progress& progress) {
    const Mover mover(site, hull, true);
    const Vec3 goal = site.position(to, hull);
    cells_.push_back({site.position(from, hull), 0});
    std::set<std::array<long, 3>> seen;
    for (std::size_t index = 0; index < cells_.size() && cells_.size() < kMostCells; ++index) {
      progress.checkCancelled();
      const Vec3 here = cells_[index].place;
      if (!last_ && planDistance(here, goal) <= 2 * kCellSize && mover.walk(here, goal, kStepHeight).passed())
        last_ = index;
      for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        const Vec3 next{(glm::round(Vec2(here) / kCellSize) + side) * kCellSize, here.z};
        if (seen.contains(keyOf(next)) || detourOver(next, from, to) > kLongestDetour) continue;
        const Attempt step = mover.walk(here, next, kStepHeight);
        if (!step.passed()) continue;
        const Vec3 arrived{Vec2(next), step.path.back().z};
        if (seen.insert(keyOf(arrived)).second) cells_.push_back({arrived, index});
      }
    }
  }

  /// Where the hull stands on each cell of a shortest way; none if there is no way.
  std::vector<Vec3> way() const {
    std::vector<Vec3> places;
    for (std::size_t index = last_.value_or(0); index > 0; index = cells_[index].parent)
      places.push_back(cells_[index].place);
    std::ranges::reverse(places);
    return places;
  }

  /// Those of every second row and column, and all beside the way.
  std::vector<Vec3> sample(std::span<const Vec3> way) const {
    std::vector<Vec3> places;
    for (const Cell& cell : std::span(cells_).subspan(1)) {
      const auto [x, y, storey] = keyOf(cell.place);
      const auto isBeside = [&](Vec3 step) { return glm::distance(step, cell.place) < 2 * kCellSize; };
      if ((x % 2 == 0 && y % 2 == 0) || std::ranges::any_of(way, isBeside)) places.push_back(cell.place);
    }
    return places;
  }

 private:
  struct Cell {
    Vec3 place;
    std::size_t parent;
  };

  static std::array<long, 3> keyOf(Vec3 place) {
    constexpr float kStorey = 48;
    return {std::lround(place.x / kCellSize), std::lround(place.y / kCellSize), std::lround(place.z / kStorey)};
  }

  std::vector<Cell> cells_;
  std::optional<std::size_t> last_;
};

class BridgeSearch {
 public:
  BridgeSearch(const BuildSite& site, const Node& from, const Node& to, std::size_t hull, const Progress& progress)
      : site_(site), from_(from), to_(to), hull_(hull), progress_(progress) {}

  std::vector<Bridge> onFoot() const {
    const GapFloor floor(site_, from_, to_, hull_, progress_);
    const std::vector<Vec3> way = floor.way();
    if (way.empty()) return {};
    std::vector<Entity> nodes;
    for (const Vec3 place : floor.sample(way)) nodes.push_back(groundNodeAt(place));
    std::vector<Bridge> bridges = overOneOf(std::move(nodes));
    if (Bridge row = bridges.empty() ? along(way) : Bridge(); !row.empty()) bridges.push_back(std::move(row));
    return bridges;
  }

  std::vector<Bridge> inTheAir() const {
    constexpr float kSpacing = 32;
    constexpr int kReach = 6;
    const Vec3 middle = glm::round((from_.origin + to_.origin) * 0.5F / kSpacing);
    std::vector<Entity> nodes;
    for (int x = -kReach; x <= kReach; ++x) {
      for (int y = -kReach; y <= kReach; ++y) {
        for (int z = -kReach; z <= kReach; ++z)
          nodes.emplace_back(newNode((middle + Vec3(x, y, z)) * kSpacing)).set("classname", "info_node_air");
      }
    }
    return overOneOf(std::move(nodes));
  }

 private:
  Entity groundNodeAt(Vec3 standing) const {
    return newNode({Vec2(standing), std::round(standing.z + site_.hulls[hull_].box.low.z) + kUsualNodeHeight});
  }

  bool isInSightOfBoth(Vec3 origin) const {
    return std::ranges::all_of(std::array{&from_, &to_}, [&](const Node* end) {
      const Vec3 eye = site_.position(*end, kSmallCenteredHull);
      const Vec3 there = end->type == NodeType::Air ? origin : raised(origin, 12);
      const auto isClear = [&](float lift) {
        return site_.world.line(raised(eye, lift), raised(there, lift), kStaticMask).clear();
      };
      return glm::distance(end->origin, origin) >= kLeastSpacing && (isClear(0) || isClear(kStepHeight * 2));
    });
  }

  /// The places that serve most hulls win, since they keep clear of corners.
  std::vector<Bridge> overOneOf(std::vector<Entity> nodes) const {
    std::vector<std::pair<float, const Entity*>> byLength;
    for (const Entity& node : nodes) {
      const Vec3 origin = node.origin();
      byLength.emplace_back(glm::distance(from_.origin, origin) + glm::distance(origin, to_.origin), &node);
    }
    std::ranges::sort(byLength);
    std::vector<std::pair<int, const Entity*>> working;
    for (const auto& [length, entity] : byLength) {
      progress_.checkCancelled();
      const Vec3 origin = entity->origin();
      const auto isBeside = [&](const auto& other) {
        return glm::distance(other.second->origin(), origin) < kLeastSpacing;
      };
      if (std::ranges::any_of(working, isBeside) || !isInSightOfBoth(origin)) continue;
      const Node node = placeAlone(site_, *entity);
      const auto serves = [&](std::size_t hull) {
        return linksPlainly(site_, from_, node, hull) && linksPlainly(site_, to_, node, hull);
      };
      if (!serves(hull_)) continue;
      int served = 0;
      for (std::size_t hull = 0; hull < site_.hulls.size(); ++hull) served += serves(hull) ? 1 : 0;
      working.emplace_back(served, entity);
      if (working.size() == kMostPlacesCompared) break;
    }
    std::ranges::stable_sort(working, std::greater{}, [](const auto& each) { return each.first; });
    working.resize(std::min(working.size(), kMostBridges));
    std::vector<Bridge> bridges;
    bridges.reserve(working.size());
    for (const auto& [served, entity] : working) bridges.push_back({*entity});
    return bridges;
  }

  /// Each node is the farthest on the way that links to the one before. Empty if that does not arrive.
  Bridge along(std::span<const Vec3> way) const {
    Bridge row;
    Node last = from_;
    while (row.size() < kMostNodesOfABridge) {
      std::size_t count = way.size();
      for (; count > 0; --count) {
        progress_.checkCancelled();
        if (linksPlainly(site_, last, placeAlone(site_, groundNodeAt(way[count - 1])), hull_)) break;
      }
      if (count == 0) return {};
      last = placeAlone(site_, row.emplace_back(groundNodeAt(way[count - 1])));
      if (linksPlainly(site_, to_, last, hull_)) return row;
      way = way.subspan(count);
    }
    return {};
  }

  const BuildSite& site_;
  const Node& from_;
  const Node& to_;
  std::size_t hull_;
  const Progress& progress_;
};

}  // namespace

bool linksPlainly(const BuildSite& site, const Node& a, const Node& b, std::size_t hull) {
  if (a.fallen() || b.fallen() || a.origin == b.origin || glm::distance(a.origin, b.origin) > rangeTo(b)) return false;
  // A walk that fails is found sooner than the jumps that the build would try next.
  if (a.type != NodeType::Air &&
      !Mover(site, hull).walk(site.position(a, hull), site.position(b, hull), kStepHeight).passed())
    return false;
  return (tryHull(site, a, b, hull).moves & (kWalk | kFly)) != 0;
}

std::vector<Bridge> findBridges(const BuildSite& site, const Node& from, const Node& to, std::size_t hull,
                                const Progress& progress) {
  const bool flies = from.type == NodeType::Air;
  if (flies != (to.type == NodeType::Air) || glm::distance(from.origin, to.origin) > 2 * rangeTo(to)) return {};
  const BridgeSearch search(site, from, to, hull, progress);
  return flies ? search.inTheAir() : search.onFoot();
}

}  // namespace nodescope::waypoints
