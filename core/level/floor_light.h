#pragma once

#include "core/base/math/box_grid.h"
#include "core/level/level.h"

namespace nodescope {

/// How brightly the world's floors are lit, by their lightmaps. It refers to the level, which must outlive it.
class FloorLight {
 public:
  explicit FloorLight(const Level& level);

  /// False for a map that has not been through the light compiler.
  bool hasLightmaps() const { return !geometry_.lighting.empty(); }
  /// Of the first floor below the point: the mean of red, green and blue, from 0 to 255. It is 0 where there is no
  /// floor, or no lightmap.
  int below(Vec3 point) const;

 private:
  const Geometry& geometry_;
  std::vector<const Face*> floors_;
  BoxGrid grid_;
};

}  // namespace nodescope
