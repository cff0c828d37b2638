#include "core/systems/nodegraph/editing/node_floor.h"

#include <algorithm>

namespace nodescope {

NodeFloor::NodeFloor(const Site& site, Hull hull, std::span<const Vec3> seeds, const Progress& progress)
    : flood_(floodFloor(site, Species::asBuilt(hull), seeds, progress)), neighbours_(size()) {
  for (std::size_t cell = 0; cell < size(); ++cell) {
    for (std::size_t side = 0; side < 4; ++side) {
      const std::int32_t next = flood_.cells[cell].next[side];
      if (next != FloorFlood::kNoCell && flood_.cells[next].next[(side + 2) % 4] == static_cast<std::int32_t>(cell)) {
        neighbours_[cell].push_back(static_cast<std::uint32_t>(next));
      }
    }
    clearance_.push_back(neighbours_[cell].size() == 4 ? kAmpleClearance : 0);
  }
  for (std::size_t cell = 0; cell < size(); ++cell) {
    for (const std::uint32_t next : neighbours_[cell])
      clearance_[cell] = std::min(clearance_[cell], clearance_[next] + 1);
  }
  for (std::size_t cell = 0; cell < size(); ++cell) {
    if (!site.world.sight(raised(origin(cell), 24), raised(origin(cell), 1)).clear()) clearance_[cell] = -1;
  }
}

std::optional<std::size_t> NodeFloor::nearest(Vec3 point, float within) const {
  std::optional<std::size_t> best;
  float bestSquare = within * within;
  for (std::size_t cell = 0; cell < size(); ++cell) {
    const Vec3 gap = origin(cell) - point;
    if (glm::dot(gap, gap) < bestSquare && clearance_[cell] >= 0)
      std::tie(best, bestSquare) = std::pair(cell, glm::dot(gap, gap));
  }
  return best;
}

}  // namespace nodescope
