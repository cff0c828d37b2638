#include "core/systems/sectors/routing/router.h"

namespace nodescope::sectors {

std::vector<bool> Router::doorsReachedFrom(std::span<const Spot> starts, Direction direction) const {
  std::vector<std::vector<std::uint32_t>> leadingTo(direction == Direction::Back ? doors_.size() : 0);
  for (std::uint32_t door = 0; door < leadingTo.size(); ++door) {
    for (std::uint32_t arc = firstArcs_[door]; arc < firstArcs_[door + 1]; ++arc)
      leadingTo[arcs_[arc].to].push_back(door);
  }
  std::vector<bool> reached(doors_.size());
  std::vector<std::uint32_t> waiting;
  const auto reach = [&](std::uint32_t door) {
    if (!reached[door]) waiting.push_back(door);
    reached[door] = true;
  };
  for (const Spot& start : starts) {
    for (const std::uint32_t door : doorsOf_[start.sector]) {
      if (!clearance_.isPinched(start.sector, start.point, doors_[door].place)) reach(door);
    }
  }
  while (!waiting.empty()) {
    const std::uint32_t door = waiting.back();
    waiting.pop_back();
    if (direction == Direction::Back) {
      std::ranges::for_each(leadingTo[door], reach);
    } else {
      for (std::uint32_t arc = firstArcs_[door]; arc < firstArcs_[door + 1]; ++arc) reach(arcs_[arc].to);
    }
  }
  return reached;
}

}  // namespace nodescope::sectors
