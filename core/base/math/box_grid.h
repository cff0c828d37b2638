#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/math/vec.h"

namespace nodescope {

/// Finds the boxes that touch another, through a grid in plan.
class BoxGrid {
 public:
  BoxGrid() = default;
  explicit BoxGrid(std::span<const Bounds> boxes);

  /// Calls `visit(index)` once for each, in no useful order.
  template <class Visitor>
  void touching(const Bounds& box, const Visitor& visit) const {
    if (entries_.empty()) return;
    const glm::ivec2 low = cellOf(box.low);
    const glm::ivec2 high = cellOf(box.high);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const unsigned needed = (x > low.x ? kFirstColumn : 0U) | (y > low.y ? kFirstRow : 0U);
        const std::size_t cell = indexOf(x, y);
        for (std::uint32_t at = starts_[cell]; at < starts_[cell + 1]; ++at) {
          const Entry& entry = entries_[at];
          // One branch instead of seven, none of which could be foreseen.
          const auto miss = [](bool apart) { return static_cast<unsigned>(apart); };
          if ((miss(entry.box.low.z > box.high.z) | miss(entry.box.high.z < box.low.z) |
               miss(entry.box.low.x > box.high.x) | miss(entry.box.high.x < box.low.x) |
               miss(entry.box.low.y > box.high.y) | miss(entry.box.high.y < box.low.y) | (needed & ~entry.firsts)) == 0)
            visit(entry.index);
        }
      }
    }
  }

 private:
  static constexpr unsigned kFirstColumn = 1;
  static constexpr unsigned kFirstRow = 2;
  struct Entry {
    Bounds box;
    std::uint32_t index = 0;
    unsigned firsts = 0;  ///< A box is reported only in the first cell that it shares with the query.
  };

  glm::ivec2 cellOf(Vec3 point) const {
    // In this order, unlike in `clamp`, a coordinate that is not a number gives the first cell.
    return glm::ivec2(glm::min(glm::max(Vec2{0}, (Vec2(point) - origin_) * cellsPerUnit_), Vec2(size_ - 1)));
  }
  std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y) * size_.x + x; }

  Vec2 origin_{0};
  float cellsPerUnit_ = 1;
  glm::ivec2 size_{1};
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
};

/// Of whatever `boundsOf` gives a box for.
template <class Things, class BoundsOf>
BoxGrid gridOf(const Things& things, const BoundsOf& boundsOf) {
  std::vector<Bounds> boxes;
  boxes.reserve(things.size());
  for (const auto& thing : things) boxes.push_back(boundsOf(thing));
  return BoxGrid(boxes);
}

}  // namespace nodescope
