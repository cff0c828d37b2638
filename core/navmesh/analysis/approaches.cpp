#include "core/navmesh/analysis/approaches.h"

#include "core/io/parallel.h"
#include "core/navmesh/bots/routing.h"

namespace nodescope::navmesh {
namespace {

constexpr std::size_t kMostApproaches = 16;
constexpr std::size_t kMostBlocks = 256;
constexpr float kLeastGoalSide = 200;
constexpr float kNoWay = 1e7F;

using Node = std::uint32_t;
/// Each area's neighbours with their plain costs.
using Ways = std::vector<std::vector<std::pair<Node, float>>>;

/// A large area, with every area's cheapest way to it while nothing is blocked.
struct Goal {
  Node area = 0;
  std::vector<float> left;
  std::vector<Node> next;
};

void findWaysTo(Goal& goal, const Ways& backward) {
  const auto count = static_cast<Node>(backward.size());
  AStar search;
  // It looks for an area that does not exist, so it reaches all.
  search.run(
      count, goal.area, count,
      [&](Node area, const auto& reach) {
        for (const auto& [from, cost] : backward[area]) reach(from, cost);
      },
      [](Node) { return 0.0F; });
  for (Node area = 0; area < count; ++area) {
    goal.left.push_back(std::min(search.costTo(area), kNoWay));
    goal.next.push_back(search.parentOf(area));
  }
}

/// The shortest routes from one area, while more and more areas are blocked. There are millions in a large mesh, so a
/// search ends where it meets a free way to the goal, and one that failed is not made again for the next goal.
class Rerouter {
 public:
  Rerouter(const Ways& forward, Node start)
      : forward_(forward), start_(start), blocked_(forward.size()), cutIn_(forward.size()) {}

  std::size_t blockCount() const { return blocks_.size(); }
  void block(Node area) {
    blocked_[area] = 1;
    blocks_.push_back(area);
  }
  void clearBlocks() {
    for (const Node area : blocks_) blocked_[area] = 0;
    blocks_.clear();
  }

  /// Its first part, after which `goal.next` leads on. Empty if there is none.
  std::vector<Node> routeTo(const Goal& goal) {
    if (goal.left[start_] >= kNoWay || isShutIn(goal.area)) return {};
    ++round_;
    const auto finish = static_cast<Node>(forward_.size());
    const bool found = search_.run(
        finish + 1, start_, finish,
        [&](Node area, const auto& reach) {
          if (hasFreeWay(area, goal)) return reach(finish, goal.left[area]);
          for (const auto& [to, cost] : forward_[area]) {
            if (blocked_[to] == 0) reach(to, cost);
          }
        },
        [&](Node area) { return area == finish ? 0 : goal.left[area]; });
    if (!found) {
      Enclosure& enclosure = enclosures_.emplace_back(Enclosure{blocks_, std::vector<bool>(finish)});
      for (Node area = 0; area < finish; ++area) enclosure.inside[area] = search_.reached(area);
      return {};
    }
    return search_.pathTo(search_.parentOf(finish));
  }

 private:
  struct Enclosure {
    std::vector<Node> blocks;
    std::vector<bool> inside;
  };

  bool isShutIn(Node goal) const {
    return std::ranges::any_of(enclosures_, [&](const Enclosure& each) {
      return !each.inside[goal] && std::ranges::all_of(each.blocks, [&](Node area) { return blocked_[area] != 0; });
    });
  }

  bool hasFreeWay(Node from, const Goal& goal) {
    if (goal.left[from] >= kNoWay) return false;
    Node end = from;
    while (end != goal.area && blocked_[end] == 0 && cutIn_[end] != round_) end = goal.next[end];
    if (end == goal.area) return true;
    for (; from != end; from = goal.next[from]) cutIn_[from] = round_;
    return false;
  }

  const Ways& forward_;
  Node start_;
  AStar search_;
  std::vector<Node> blocks_;
  std::vector<std::uint8_t> blocked_;
  std::vector<std::uint32_t> cutIn_;  ///< The last round in which the area's way met a block.
  std::uint32_t round_ = 0;
  std::vector<Enclosure> enclosures_;
};

std::vector<Approach> findApproaches(const Space& space, const Network& network, Node start, const Ways& forward,
                                     std::span<const Goal> goals) {
  const std::vector<Area>& areas = network.mesh.areas;
  const auto floor = space.ground(areas[start].centre());
  if (!floor) return {};
  const Vec3 eye = raised(floor->point, 0.9F * (areas[start].has(attribute::kCrouch) ? kHalfHeight : kHeight));
  std::vector<std::optional<bool>> seen(areas.size());
  const auto sees = [&](Node area) {
    std::optional<bool>& known = seen[area];
    if (!known)
      known = std::ranges::any_of(areas[area].corners(),
                                  [&](Vec3 corner) { return space.isClear(eye, raised(corner, 0.75F * kHeight)); });
    return *known;
  };
  std::vector<Approach> approaches;
  Rerouter rerouter(forward, start);
  for (const Goal& goal : goals) {
    if (approaches.size() == kMostApproaches || sees(goal.area)) continue;
    for (rerouter.clearBlocks(); rerouter.blockCount() < kMostBlocks && approaches.size() < kMostApproaches;) {
      std::vector<Node> route = rerouter.routeTo(goal);
      if (route.empty() || start == goal.area) break;
      std::size_t block = 0;
      do {
        if (++block == route.size()) route.push_back(goal.next[route.back()]);
      } while (sees(route[block]));
      if (route[block] == goal.area) --block;
      if (block == 0) break;
      rerouter.block(route[block]);
      const AreaId here = areas[route[block - 1]].id;
      if (std::ranges::count(approaches, here, &Approach::here) > 0) continue;
      const auto howInto = [&](std::size_t step) {
        return step == 0 ? How::None : network.linkBetween(AreaIndex(route[step - 1]), AreaIndex(route[step]))->how;
      };
      approaches.push_back({here, block >= 2 ? areas[route[block - 2]].id : 0, howInto(block - 1),
                            areas[route[block]].id, howInto(block)});
    }
  }
  return approaches;
}

}  // namespace

void addApproaches(const Space& space, Network& network, const Progress& progress) {
  Ways forward(network.size());
  Ways backward(network.size());
  std::vector<Goal> goals;
  for (Node from = 0; from < network.size(); ++from) {
    for (const Link& link : network.linksOf(AreaIndex(from))) {
      const float cost = Costs().of(network, AreaIndex(from), link).value_or(kNoWay);
      forward[from].emplace_back(link.to.value, cost);
      backward[link.to.index()].emplace_back(from, cost);
    }
    const Vec2 size = network.mesh.areas[from].size();
    if (size.x >= kLeastGoalSide && size.y >= kLeastGoalSide) goals.push_back({from});
  }
  parallelFor(goals.size(), progress, "Distances", [&](std::size_t index) { findWaysTo(goals[index], backward); });
  parallelFor(network.size(), progress, "Approaches", [&](std::size_t index) {
    network.mesh.areas[index].approaches = findApproaches(space, network, static_cast<Node>(index), forward, goals);
  });
}

}  // namespace nodescope::navmesh
