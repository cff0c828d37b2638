#pragma once

#include <map>

#include "core/level/entity.h"
#include "core/level/geometry.h"
#include "core/level/map_source/hull_compiler.h"

namespace nodescope {

inline constexpr std::string_view kLeakWarning =
    "The map leaks, so its outer faces are drawn too. Lower the height slider to look inside.";

/// Where the point entities are.
std::vector<Vec3> pointsInside(const std::vector<Entity>& entities);

/// Turns the space that cannot be reached from any of the points into solid, as a compiler does. That removes the
/// map's outer faces, which would hide it. Returns false, and changes nothing, if the map leaks.
bool fillOutside(CellTree& tree, const Bounds& bounds, std::span<const Vec3> insidePoints);

/// Collects the parts of brushes' sides that face open space.
class FaceCollector {
 public:
  explicit FaceCollector(Geometry& geometry) : geometry_(geometry) {}

  void add(std::span<const Brush> brushes, const CellTree& pointHull);
  /// The whole of it, whatever it faces.
  void addFace(const TexturedSide& side, const Winding& winding);

 private:
  Geometry& geometry_;
  std::map<std::string, std::uint32_t> textures_;
};

}  // namespace nodescope
