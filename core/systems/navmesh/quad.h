#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/math/box_grid.h"
#include "core/base/math/strong_id.h"
#include "core/base/math/vec.h"

namespace nodescope::navmesh {

/// The game's sizes.
inline constexpr float kGrid = 25;
inline constexpr float kStep = 18;
inline constexpr float kJump = 41.8F;
inline constexpr float kCrouchJump = 58;
inline constexpr float kFatalDrop = 200;
inline constexpr float kHeight = 72;
inline constexpr float kHalfHeight = 36;
inline constexpr float kHalfWidth = 16;
inline constexpr float kLeastFloorNormal = 0.7F;

/// Plain, because it indexes arrays everywhere. North is -y.
enum Direction : std::uint8_t { North, East, South, West };
inline constexpr std::array kDirections{North, East, South, West};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>((direction + 2) % 4);
}
constexpr Vec3 vectorOf(Direction direction) {
  return std::array<Vec3, 4>{{{0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}}}[direction];
}
constexpr std::string_view nameOf(Direction direction) {
  return std::array{"north", "east", "south", "west"}[direction];
}
/// The coordinate that changes along a side.
constexpr int axisAlong(Direction side) {
  return side % 2;
}

/// Towards zero, as the game does.
inline float snapped(float value) {
  return static_cast<float>(static_cast<int>(value / kGrid)) * kGrid;
}
/// An area's place in its mesh's list, which is not the id in the file.
using AreaIndex = StrongId<struct AreaTag>;

/// A rectangle in plan, with a height at each corner.
struct Quad {
  Vec3 low{0};   ///< The north-west corner.
  Vec3 high{0};  ///< The south-east corner.
  float northEastZ = 0;
  float southWestZ = 0;

  /// North-west, north-east, south-east, south-west.
  std::array<Vec3, 4> corners() const { return {low, {high.x, low.y, northEastZ}, high, {low.x, high.y, southWestZ}}; }
  Vec3 centre() const { return (low + high) / 2.0F; }
  Vec2 size() const { return high - low; }
  Bounds bounds() const;
  Vec3 normal() const;
  bool contains(Vec2 point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
  }
  bool overlapsAlong(int axis, const Quad& other) const {
    return other.low[axis] < high[axis] && other.high[axis] > low[axis];
  }
  float heightAt(Vec2 point) const;
  Vec3 nearestTo(Vec2 point) const;
  /// The ends of the stretch of one side that a neighbour shares.
  std::array<Vec3, 2> portal(Direction side, const Quad& neighbour) const;
  Vec3 portalMiddle(Direction side, const Quad& neighbour) const;
};

/// Finds areas by position.
class QuadGrid {
 public:
  explicit QuadGrid(std::vector<Quad> quads);

  /// The highest that is at most 5 above the point and at most `depth` below it; of equals, the first.
  AreaIndex under(Vec3 point, float depth = 120) const;
  /// None only if there are no areas.
  AreaIndex nearest(Vec3 point) const;

 private:
  std::vector<Quad> quads_;
  BoxGrid grid_;
};

}  // namespace nodescope::navmesh
