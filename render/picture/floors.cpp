#include "render/picture/floors.h"

#include <algorithm>
#include <cmath>

namespace nodescope {
namespace {

std::vector<float> standingHeights(const Overlay& overlay) {
  std::vector<float> heights;
  for (const Marker& marker : overlay.markers) {
    const ItemKind kind = marker.mark.item.kind;
    if (kind == ItemKind::Node || kind == ItemKind::StoredNode) heights.push_back(marker.position.z);
  }
  for (const Polygon& polygon : overlay.polygons) {
    if (polygon.mark.item.kind == ItemKind::Area && !polygon.corners.empty()) heights.push_back(polygon.corners[0].z);
  }
  std::ranges::sort(heights);
  return heights;
}

}  // namespace

std::vector<HeightRange> floorsOf(const Overlay& overlay) {
  constexpr float kLevelness = 32;
  constexpr float kLeastStorey = 96;
  // Nodes are held above their floor, which has a thickness too.
  constexpr float kBelowNodes = 40;
  std::vector<float> heights = standingHeights(overlay);
  const auto fewest = std::max<std::ptrdiff_t>(3, std::ssize(heights) / 20);
  const auto levelWith = [&](float height) {
    return std::ranges::upper_bound(heights, height + kLevelness) - std::ranges::lower_bound(heights, height);
  };
  std::vector<float> levels;
  while (!heights.empty()) {
    const float busiest = std::ranges::max(heights, {}, levelWith);
    if (levelWith(busiest) < fewest) break;
    levels.push_back(busiest);
    std::erase_if(heights, [&](float height) { return std::abs(height - busiest) < kLeastStorey; });
  }
  std::ranges::sort(levels);
  std::vector<HeightRange> floors(1);
  for (std::size_t index = 1; index < levels.size(); ++index) {
    floors.back().high = levels[index] - kBelowNodes;
    floors.push_back({levels[index] - kBelowNodes});
  }
  return floors;
}

}  // namespace nodescope
