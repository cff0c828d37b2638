#include "core/base/math/convex_solid.h"

namespace nodescope {

ConvexSolid ConvexSolid::fromPlanes(std::span<const ExactPlane> planes) {
  ConvexSolid solid;
  for (std::size_t own = 0; own < planes.size(); ++own) {
    Winding winding = windingOn(planes[own]);
    // The second round drops repeats of a plane, which only show as such once the polygon is small.
    for (std::size_t other = 0; other < planes.size() && !winding.empty(); ++other) {
      if (other != own && sideOf(winding, planes[other]) != Side::Back) winding = clipBehind(winding, planes[other]);
    }
    for (const Facet& earlier : solid.facets) {
      if (sideOf(winding, earlier.plane) == Side::On) winding.clear();
    }
    if (winding.size() >= 3) solid.facets.push_back({planes[own], std::move(winding), static_cast<int>(own)});
  }
  return solid;
}

ConvexSolid ConvexSolid::fromBounds(const Bounds& bounds) {
  std::vector<ExactPlane> planes;
  for (int axis = 0; axis < 3; ++axis) {
    Exact3 normal{0};
    normal[axis] = 1;
    planes.push_back({normal, bounds.high[axis]});
    planes.push_back({-normal, -bounds.low[axis]});
  }
  return fromPlanes(planes);
}

Bounds ConvexSolid::bounds() const {
  Bounds all;
  for (const Facet& facet : facets) {
    for (const Exact3& point : facet.winding) all.add(Vec3(point));
  }
  return all;
}

Side ConvexSolid::side(const ExactPlane& plane) const {
  unsigned sides = 0;
  for (const Facet& facet : facets) {
    sides |= static_cast<unsigned>(sideOf(facet.winding, plane));
    if (static_cast<Side>(sides) == Side::Both) break;
  }
  return static_cast<Side>(sides);
}

ConvexSolid ConvexSolid::behind(const ExactPlane& plane) const {
  ConvexSolid part;
  part.facets.reserve(facets.size() + 1);
  Winding cap = windingOn(plane);
  for (const Facet& facet : facets) {
    if (sideOf(cap, facet.plane) != Side::Back) cap = clipBehind(cap, facet.plane);
    if (sideOf(facet.winding, plane) == Side::On) continue;
    Winding winding = clipBehind(facet.winding, plane);
    if (winding.size() >= 3) part.facets.push_back({facet.plane, std::move(winding), facet.tag});
  }
  if (cap.size() >= 3) part.facets.push_back({plane, std::move(cap), kCut});
  return part;
}

}  // namespace nodescope
