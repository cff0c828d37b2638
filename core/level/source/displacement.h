#pragma once

#include <array>
#include <span>

#include "core/level/geometry.h"

namespace nodescope {

/// The compiler allows 2,048 displacements of 512 each.
inline constexpr std::size_t kMostTerrainTriangles = 1'100'000;

struct DisplacedTriangle {
  std::array<FaceVertex, 3> corners;  ///< Counter-clockwise from its front.
  Vec3 normal;
};

/// The triangles that replace a face, without those that have no area. There are (2^power + 1)² offsets, in rows from
/// the corner that is nearest to `start`.
std::vector<DisplacedTriangle> displace(std::array<FaceVertex, 4> clockwise, Vec3 start, int power,
                                        std::span<const Vec3> offsets, Vec2 lightSize);

}  // namespace nodescope
