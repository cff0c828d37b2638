#pragma once

#include <cstdint>

#include "core/base/math/vec.h"

namespace nodescope {

enum class UpAxis : std::uint8_t { Y, Z };

/// A map unit is taken to be an inch.
inline constexpr float kUnitsPerMetre = 1 / 0.0254F;

/// How a mesh file's coordinates relate to a map's. The default is glTF's: metres, with y up.
struct MeshSpace {
  float scale = kUnitsPerMetre;  ///< Map units in one of the file's.
  UpAxis up = UpAxis::Y;

  Vec3 toMap(Vec3 point) const { return (up == UpAxis::Y ? Vec3(point.x, -point.z, point.y) : point) * scale; }
  Vec3 fromMap(Vec3 point) const { return (up == UpAxis::Y ? Vec3(point.x, point.z, -point.y) : point) / scale; }
};

}  // namespace nodescope
