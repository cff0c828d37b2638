#pragma once

#include "core/systems/navmesh/mesh.h"

/// Edits of rectangles. They throw a usage error that says why one cannot be made, and leave `dropLooseEnds` to the
/// caller.
namespace nodescope::navmesh {

/// Cuts where the coordinate of `axis` is `at`. The halves get the next two ids, the low side first.
void splitArea(Mesh& mesh, AreaId id, int axis, float at);
/// They must touch and together fill a rectangle. The first survives.
void mergeAreas(Mesh& mesh, std::span<const AreaId> ids);
/// Fills the gap between two areas with one that is joined to both.
void spliceAreas(Mesh& mesh, AreaId first, AreaId second);
/// It is joined to the areas that it touches, and takes the place of the nearest.
void createArea(Mesh& mesh, const Quad& quad);

/// Which sides of an area move, by Direction. Corners on all of the chosen sides change their height.
struct AreaPart {
  std::array<bool, 4> sides{};

  static AreaPart whole() { return {{true, true, true, true}}; }
};
/// Connections go that no longer have a stretch of side in common.
void reshapeArea(Mesh& mesh, AreaId id, AreaPart part, Vec3 by);

}  // namespace nodescope::navmesh
