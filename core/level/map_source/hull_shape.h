#pragma once

#include "core/level/map_source/brush.h"

namespace nodescope {

/// The body by which brushes grow in a clip hull: that hull's box, or the brush of an `info_hullshape`.
class HullShape {
 public:
  /// The box must be centred on the origin.
  explicit HullShape(const Bounds& box);
  /// Relative to the mover's origin. An empty solid touches nothing.
  explicit HullShape(const ConvexSolid& body);

  /// Every place of the shape's origin at which it would overlap the brush, except that a side that does not grow stays
  /// where it is. The faces come from the brush's, the shape's, and each pair of their edges.
  ConvexSolid grow(const Brush& brush) const;

 private:
  struct Edge {
    Exact3 start;
    Exact3 direction;
  };

  double reach(const Exact3& normal) const;

  // All are mirrored through the origin, since it is the shape's far side that meets a brush's near side.
  std::vector<Exact3> corners_;
  std::vector<Exact3> normals_;
  std::vector<Edge> edges_;
};

}  // namespace nodescope
