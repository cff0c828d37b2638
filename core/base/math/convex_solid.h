#pragma once

#include <span>

#include "core/base/math/winding.h"

namespace nodescope {

/// The space behind a set of planes, with the polygons that bound it.
struct ConvexSolid {
  /// The tag of a face that a cut made.
  static constexpr int kCut = -1;

  struct Facet {
    ExactPlane plane;
    Winding winding;
    int tag = kCut;
  };
  std::vector<Facet> facets;

  /// Each facet's tag is its plane's index. Planes that bound nothing are left out.
  static ConvexSolid fromPlanes(std::span<const ExactPlane> planes);
  static ConvexSolid fromBounds(const Bounds& bounds);

  bool empty() const { return facets.size() < 4; }
  Bounds bounds() const;
  Side side(const ExactPlane& plane) const;
  /// The part behind a plane that crosses it.
  ConvexSolid behind(const ExactPlane& plane) const;
};

}  // namespace nodescope
