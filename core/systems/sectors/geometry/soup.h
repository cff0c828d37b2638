#pragma once

#include "core/base/math/box_grid.h"
#include "core/systems/sectors/geometry/plan.h"

namespace nodescope::sectors {

/// An index into a scene's bodies, which the placed vehicles follow. The world is 0.
using BodyIndex = std::uint32_t;

enum class FacetKind : std::uint8_t {
  Solid,
  Barrier,  ///< Sky or clip: it stops an actor, but carries none.
  Terrain,  ///< A displacement, under which there is nothing to reach.
};

/// A convex polygon of the collision model. Its normal points away from the solid.
struct Facet {
  ExactPlane plane;
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  BodyIndex body = 0;
  FacetKind kind = FacetKind::Solid;
};

/// Facets in no order, and with no promise that they close or do not cross.
struct Soup {
  std::vector<Exact3> corners;
  std::vector<Facet> facets;

  Outline outlineOf(const Facet& facet) const { return Outline(corners).subspan(facet.first, facet.count); }
  /// One with many corners is added in parts, so that cuts have room in a Ring.
  void add(Outline outline, const Exact3& normal, FacetKind kind, BodyIndex body = 0);
};

/// A soup that can be searched.
class Collider {
 public:
  struct Hit {
    double share = 1;
    const Facet* facet = nullptr;
  };
  /// Which bodies a line can hit.
  struct Filter {
    std::optional<BodyIndex> only;
    std::optional<BodyIndex> except;
  };

  Collider() = default;
  explicit Collider(Soup soup);

  const Soup& soup() const { return soup_; }
  /// Calls `visit(facet, outline)` for each whose box touches this one.
  template <class Visitor>
  void near(const Bounds& box, const Visitor& visit) const {
    grid_.touching(box, [&](std::uint32_t index) { visit(soup_.facets[index], soup_.outlineOf(soup_.facets[index])); });
  }
  /// The first facet that the line crosses, from either side.
  Hit trace(const Exact3& from, const Exact3& to, const Filter& filter = {}) const;
  bool isClear(const Exact3& from, const Exact3& to, const Filter& filter = {}) const {
    return trace(from, to, filter).facet == nullptr;
  }
  bool touches(const Bounds& box) const;

 private:
  Soup soup_;
  BoxGrid grid_;
};

inline Exact3 above(const Exact3& point, double height) {
  return {point.x, point.y, point.z + height};
}

}  // namespace nodescope::sectors
