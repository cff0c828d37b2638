#include "core/systems/navmesh/quad.h"

#include <algorithm>

namespace nodescope::navmesh {

Bounds Quad::bounds() const {
  Bounds all;
  for (const Vec3 corner : corners()) all.add(corner);
  return all;
}

Vec3 Quad::normal() const {
  const Vec3 across = glm::cross(Vec3{size().x, 0, northEastZ - low.z}, Vec3{0, size().y, southWestZ - low.z});
  return across.z > 0 ? glm::normalize(across) : Vec3{0, 0, 1};
}

float Quad::heightAt(Vec2 point) const {
  if (size().x <= 0 || size().y <= 0) return northEastZ;
  const Vec2 share = glm::clamp((point - Vec2(low)) / size(), 0.0F, 1.0F);
  const float north = low.z + share.x * (northEastZ - low.z);
  const float south = southWestZ + share.x * (high.z - southWestZ);
  return north + share.y * (south - north);
}

Vec3 Quad::nearestTo(Vec2 point) const {
  return {glm::clamp(point, Vec2(low), Vec2(high)), heightAt(point)};
}

std::array<Vec3, 2> Quad::portal(Direction side, const Quad& neighbour) const {
  const int along = axisAlong(side);
  Vec2 first = side == North || side == West ? low : high;
  Vec2 second = first;
  first[along] = neighbour.low[along];
  second[along] = neighbour.high[along];
  return {nearestTo(first), nearestTo(second)};
}

Vec3 Quad::portalMiddle(Direction side, const Quad& neighbour) const {
  const auto [first, second] = portal(side, neighbour);
  return (first + second) / 2.0F;
}

QuadGrid::QuadGrid(std::vector<Quad> quads) : quads_(std::move(quads)) {
  for (const Quad& quad : quads_) bounds_.add(quad.bounds());
  const auto entries = [&] {
    std::size_t count = 0;
    for (const Quad& quad : quads_) {
      const glm::ivec2 span = cellOf(quad.high) - cellOf(quad.low) + 1;
      count += static_cast<std::size_t>(span.x * span.y);
    }
    return count;
  };
  // Coarse enough that huge areas cannot fill the memory.
  while (side_ > 1 && entries() > 16 * quads_.size()) side_ /= 2;
  cells_.resize(static_cast<std::size_t>(side_) * side_);
  for (std::size_t index = 0; index < quads_.size(); ++index) {
    const glm::ivec2 first = cellOf(quads_[index].low);
    const glm::ivec2 last = cellOf(quads_[index].high);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) cells_[y * side_ + x].emplace_back(index);
    }
  }
}

glm::ivec2 QuadGrid::cellOf(Vec2 point) const {
  const Vec2 share = (point - Vec2(bounds_.low)) / (Vec2(bounds_.size()) + 1.0F);
  return glm::clamp(share * static_cast<float>(side_), 0.0F, static_cast<float>(side_ - 1));
}

AreaIndex QuadGrid::under(Vec3 point, float depth) const {
  if (quads_.empty()) return {};
  AreaIndex best;
  float bestHeight = 0;
  const glm::ivec2 cell = cellOf(point);
  for (const AreaIndex area : cells_[cell.y * side_ + cell.x]) {
    const Quad& quad = quads_[area.index()];
    if (!quad.contains(point)) continue;
    const float height = quad.heightAt(point);
    if (height > point.z + 5 || height < point.z - depth || (best && height <= bestHeight)) continue;
    best = area;
    bestHeight = height;
  }
  return best;
}

AreaIndex QuadGrid::nearest(Vec3 point) const {
  const auto found = std::ranges::min_element(
      quads_, {}, [&](const Quad& quad) { return glm::distance(quad.nearestTo(point), point); });
  return found == quads_.end() ? AreaIndex() : AreaIndex(found - quads_.begin());
}

}  // namespace nodescope::navmesh
