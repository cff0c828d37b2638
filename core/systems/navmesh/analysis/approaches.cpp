#include "core/systems/navmesh/analysis/approaches.h"

#include <algorithm>

#include "core/base/io/parallel.h"
#include "core/systems/navmesh/analysis/rerouter.h"

namespace nodescope::navmesh {
namespace {

constexpr std::size_t kMostApproaches = 16;
constexpr std::size_t kMostBlocks = 256;
constexpr float kLeastGoalSide = 200;

using Node = Ways::Node;

std::vector<Approach> findApproaches(const Space& space, const Network& network, Node start, const Ways& ways,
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
  Rerouter rerouter(ways, start);
  for (const Goal& goal : goals) {
    if (approaches.size() == kMostApproaches || sees(goal.area)) continue;
    for (rerouter.aimAt(goal); rerouter.blockCount() < kMostBlocks && approaches.size() < kMostApproaches;) {
      std::vector<Node> route = rerouter.route();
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
  const Ways ways(network);
  std::vector<Goal> goals;
  for (Node from = 0; from < network.size(); ++from) {
    const Vec2 size = network.mesh.areas[from].size();
    if (size.x >= kLeastGoalSide && size.y >= kLeastGoalSide) goals.push_back({from});
  }
  parallelFor(goals.size(), progress, "Distances", [&](std::size_t index) { goals[index].findWays(ways); });
  parallelFor(network.size(), progress, "Approaches", [&](std::size_t index) {
    network.mesh.areas[index].approaches = findApproaches(space, network, static_cast<Node>(index), ways, goals);
  });
}

}  // namespace nodescope::navmesh
