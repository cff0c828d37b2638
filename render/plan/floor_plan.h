#pragma once

#include "core/model/overlay/projection.h"
#include "render/content/content.h"

class QPainter;

namespace nodescope {

/// A level as an architect would draw it: floors shaded by height, and a line where a floor meets a wall or a drop.
class FloorPlan {
 public:
  FloorPlan() = default;
  explicit FloorPlan(const ShownLevel& shown);

  /// Of the content it takes only the heights, the brightness and the theme.
  void paint(QPainter& painter, const Projection& view, const Content& content) const;
  /// Its lines alone, which make rooms read in 3D too.
  Overlay outlines() const;

  enum class ShapeKind : std::uint8_t { Floor, Tinted, Wall, Step };
  /// A polygon, or a line of two corners.
  struct Shape {
    ShapeKind kind = ShapeKind::Floor;
    std::vector<Vec3> corners;
    Bounds bounds;
    float order = 0;  ///< Shapes are painted from the lowest up.
    Colour colour;
  };

 private:
  std::vector<Shape> shapes_;
};

}  // namespace nodescope
