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

QuadGrid::QuadGrid(std::vector<Quad> quads)
    : quads_(std::move(quads)), grid_(gridOf(quads_, [](const Quad& quad) { return quad.bounds(); })) {}

AreaIndex QuadGrid::under(Vec3 point, float depth) const {
  const float lowest = point.z - depth;
  const float highest = point.z + 5;
  AreaIndex best;
  float bestHeight = 0;
  // Rounding can put a height a little outside its quad's bounds.
  grid_.touching({{Vec2(point), lowest - 1}, {Vec2(point), highest + 1}}, [&](std::uint32_t index) {
    const Quad& quad = quads_[index];
    if (!quad.contains(point)) return;
    const float height = quad.heightAt(point);
    if (height > highest || height < lowest) return;
    if (best && (height < bestHeight || (height == bestHeight && index > best.index()))) return;
    best = AreaIndex(index);
    bestHeight = height;
  });
  return best;
}

AreaIndex QuadGrid::nearest(Vec3 point) const {
  const auto found = std::ranges::min_element(
      quads_, {}, [&](const Quad& quad) { return glm::distance(quad.nearestTo(point), point); });
  return found == quads_.end() ? AreaIndex() : AreaIndex(found - quads_.begin());
}

}  // namespace nodescope::navmesh
