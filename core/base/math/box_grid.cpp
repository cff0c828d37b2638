#include "core/base/math/box_grid.h"

#include <cmath>
#include <numeric>

namespace nodescope {

BoxGrid::BoxGrid(std::span<const Bounds> boxes) {
  if (boxes.empty()) return;
  Bounds all;
  for (const Bounds& box : boxes) all.add(box);
  origin_ = all.low;
  const Vec2 extent = Vec2(all.size()) + 1.0F;
  // A few cells for each box, since most of a level's plan is empty, but coarser while large boxes would fill too many.
  float cell = std::max(
      {std::sqrt(extent.x * extent.y / static_cast<float>(4 * boxes.size())), extent.x / 2048, extent.y / 2048, 8.0F});
  for (;; cell *= 1.5F) {
    cellsPerUnit_ = 1 / cell;
    size_ = glm::ivec2(extent * cellsPerUnit_) + 1;
    std::size_t total = 0;
    for (const Bounds& box : boxes) {
      const glm::ivec2 span = cellOf(box.high) - cellOf(box.low) + 1;
      total += static_cast<std::size_t>(span.x) * span.y;
    }
    if (total <= boxes.size() * 6 + 256) break;
  }
  const auto forEachCell = [&](const auto& visit) {
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
      const glm::ivec2 low = cellOf(boxes[index].low);
      const glm::ivec2 high = cellOf(boxes[index].high);
      for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x)
          visit(indexOf(x, y), index, (x == low.x ? kFirstColumn : 0U) | (y == low.y ? kFirstRow : 0U));
      }
    }
  };
  starts_.resize(indexOf(0, size_.y) + 1);
  forEachCell([&](std::size_t at, std::uint32_t, unsigned) { ++starts_[at]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  forEachCell([&](std::size_t at, std::uint32_t index, unsigned firsts) {
    entries_[--starts_[at]] = {boxes[index], index, firsts};
  });
}

}  // namespace nodescope
