#pragma once

#include <array>
#include <cstdint>

#include "core/base/math/vec.h"

namespace nodescope {

/// The engine's own numbers. Maps may hold others, such as the water currents from -9 to -14.
enum class Contents : std::int32_t {
  Empty = -1,
  Solid = -2,
  Water = -3,
  Slime = -4,
  Lava = -5,
  Sky = -6,
  Ladder = -16
};

/// Each model has four trees, each grown by one box, so that only points are ever swept.
enum class ClipHull : std::uint8_t { Point, Standing, Large, Crouching };
inline constexpr std::size_t kClipHullCount = 4;

constexpr Bounds clipHullBox(ClipHull hull) {
  constexpr std::array<Vec3, kClipHullCount> kHalfSize{{{0, 0, 0}, {16, 16, 36}, {32, 32, 32}, {16, 16, 18}}};
  const Vec3 half = kHalfSize[static_cast<std::size_t>(hull)];
  return {Vec3{-half.x, -half.y, -half.z}, half};
}

struct Plane {
  static constexpr std::int32_t kSlanted = 3;

  Vec3 normal{0, 0, 1};
  float distance = 0;
  std::int32_t axis = kSlanted;  ///< 0, 1 or 2 if the normal is exactly +x, +y or +z.

  /// Zero counts as the front.
  float distanceTo(const Vec3& point) const {
    if (axis < kSlanted) return (&point.x)[axis] - distance;
    return normal.x * point.x + normal.y * point.y + normal.z * point.z - distance;
  }
};

/// An index into `Level::hullNodes`, or if negative a leaf's Contents.
using HullRef = std::int32_t;

struct HullNode {
  Plane plane;
  std::array<HullRef, 2> children{};  ///< Front, back.
};

}  // namespace nodescope
