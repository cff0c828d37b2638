#include "render/content/crowding.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace nodescope {
namespace {

constexpr float kCellPixels = 16;
constexpr int kMostSamples = 24;

/// Covered pixels by cell. Each sample is shared among four cells, so that widths change smoothly as the camera moves.
class CoverGrid {
 public:
  explicit CoverGrid(Vec2 size)
      : columns_(static_cast<std::size_t>(size.x / kCellPixels) + 2),
        cells_(columns_ * (static_cast<std::size_t>(size.y / kCellPixels) + 2)),
        size_(size) {}

  void add(Vec2 pixel, float area) {
    const auto [first, share] = locate(pixel);
    cells_[first] += area * (1 - share.x) * (1 - share.y);
    cells_[first + 1] += area * share.x * (1 - share.y);
    cells_[first + columns_] += area * (1 - share.x) * share.y;
    cells_[first + columns_ + 1] += area * share.x * share.y;
  }

  float at(Vec2 pixel) const {
    const auto [first, share] = locate(pixel);
    return glm::mix(glm::mix(cells_[first], cells_[first + 1], share.x),
                    glm::mix(cells_[first + columns_], cells_[first + columns_ + 1], share.x), share.y);
  }

 private:
  std::pair<std::size_t, Vec2> locate(Vec2 pixel) const {
    const Vec2 place = glm::clamp(pixel, Vec2(0), size_) / kCellPixels;
    const glm::ivec2 cell(place);
    return {static_cast<std::size_t>(cell.y) * columns_ + static_cast<std::size_t>(cell.x), place - Vec2(cell)};
  }

  std::size_t columns_;
  std::vector<float> cells_;
  Vec2 size_;
};

Vec2 sampleOf(const ScreenSegment& line, int index, int count) {
  return glm::mix(line.start, line.end, (static_cast<float>(index) + 0.5F) / static_cast<float>(count));
}

int cellsAlong(float length) {
  return static_cast<int>(length / kCellPixels) + 1;
}

}  // namespace

std::vector<float> crowdingOf(std::span<const WeightedLine> lines, Vec2 pictureSize) {
  CoverGrid grid(pictureSize);
  for (const WeightedLine& line : lines) {
    const float length = glm::distance(line.start, line.end);
    const int count = cellsAlong(length);
    for (int index = 0; index < count; ++index)
      grid.add(sampleOf(line, index, count), line.pixels * length / static_cast<float>(count));
  }
  std::vector<float> crowding;
  crowding.reserve(lines.size());
  std::array<float, kMostSamples> samples{};
  for (const WeightedLine& line : lines) {
    const int count = std::min(cellsAlong(glm::distance(line.start, line.end)), kMostSamples);
    for (int index = 0; index < count; ++index) samples[index] = grid.at(sampleOf(line, index, count));
    const int rank = count * 7 / 10;
    std::nth_element(samples.begin(), samples.begin() + rank, samples.begin() + count);
    crowding.push_back(samples[rank] / (kCellPixels * kCellPixels));
  }
  return crowding;
}

}  // namespace nodescope
