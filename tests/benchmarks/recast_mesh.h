#pragma once

#include <memory>
#include <optional>

#include "core/systems/sectors/geometry/soup.h"

class dtNavMesh;
class dtNavMeshQuery;

namespace nodescope::testing {

/// A soup as Recast takes it: triangles, with y up.
struct Triangles {
  explicit Triangles(const sectors::Soup& soup);

  std::vector<float> corners;
  std::vector<int> indices;
  std::vector<bool> barriers;
};

/// Recast's mesh in one tile, for the sectors' default actor, with Detour to search it.
class RecastMesh {
 public:
  RecastMesh(const Triangles& triangles, float cellSize);

  int polygonCount() const { return polygons_; }
  /// In plan. Nothing unless it gets all the way.
  std::optional<double> pathLength(Vec3 from, Vec3 to) const;

 private:
  int polygons_ = 0;
  std::shared_ptr<dtNavMesh> mesh_;
  std::shared_ptr<dtNavMeshQuery> query_;
};

}  // namespace nodescope::testing
