#include "render/plan/floor_plan.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "core/base/math/box_grid.h"
#include "core/model/overlay/picking.h"
#include "render/plan/look.h"

namespace nodescope {
namespace {

using Shape = FloorPlan::Shape;
using ShapeKind = FloorPlan::ShapeKind;

constexpr Colour kLowestFloor = Colour::fromHex(0x262D3A);
constexpr Colour kHighestFloor = Colour::fromHex(0x4E586A);
constexpr Colour kWallLine = Colour::fromHex(0x9AA5B8);
constexpr Colour kStepLine = Colour::fromHex(0x8791A3, 80);
constexpr float kSteepestFloor = 0.7F;  // The z of its normal.
constexpr float kStepHeight = 18;

struct PlacedFace {
  Shape shape;
  Vec3 normal{};
};

/// Finds the floor at a point.
class FloorIndex {
 public:
  explicit FloorIndex(std::span<const PlacedFace> floors)
      : floors_(floors), grid_(gridOf(floors, [](const PlacedFace& floor) {
          return floor.shape.bounds.grown(kTolerance / kSteepestFloor);
        })) {}

  /// Of several, the first.
  const Shape* floorAt(Vec3 point) const {
    std::size_t first = floors_.size();
    grid_.touching({point, point}, [&](std::uint32_t index) {
      if (index < first && holds(floors_[index], point)) first = index;
    });
    return first < floors_.size() ? &floors_[first].shape : nullptr;
  }

 private:
  static constexpr float kTolerance = 3;  ///< From a floor's plane.

  static bool holds(const PlacedFace& floor, Vec3 point) {
    const std::vector<Vec3>& corners = floor.shape.corners;
    bool inside = std::abs(glm::dot(point - corners[0], floor.normal)) <= kTolerance;
    for (std::size_t index = 0; inside && index < corners.size(); ++index) {
      inside = glm::cross(corners[(index + 1) % corners.size()] - corners[index], point - corners[index]).z >= -0.1F;
    }
    return inside;
  }

  std::span<const PlacedFace> floors_;
  BoxGrid grid_;
};

struct SortedFaces {
  std::vector<PlacedFace> floors;
  std::vector<PlacedFace> walls;
  std::vector<Shape> others;
};

void sortFaces(const Level& level, const PlacedModel& placed, SortedFaces& sorted) {
  const Frame frame = Frame::fromAngles(placed.angles);
  const Model& model = level.models[placed.model];
  for (const Face& face : std::span(level.geometry.faces).subspan(model.firstFace, model.faceCount)) {
    const SurfaceKind surface = level.geometry.textures[face.texture].kind;
    const Vec3 normal = frame.toWorld(face.normal);
    if (face.vertexCount < 3 || normal.z < -kSteepestFloor) continue;
    Shape shape{.colour = look::surfaceColour(placed.role, surface)};
    for (const FaceVertex& vertex : level.geometry.verticesOf(face)) {
      shape.bounds.add(shape.corners.emplace_back(placed.origin + frame.toWorld(vertex.position)));
    }
    shape.order = shape.bounds.centre().z;
    const bool drawn = isDrawn(surface, placed.role);
    const bool structure = placed.role == ModelRole::World && surface != SurfaceKind::Liquid;
    if (structure && normal.z < kSteepestFloor) sorted.walls.push_back({shape, normal});
    if (!drawn || normal.z < 0.05F) continue;
    if (structure && normal.z >= kSteepestFloor) {
      sorted.floors.push_back({std::move(shape), normal});
    } else if (structure) {
      shape.colour = look::blend(look::kBackground, kLowestFloor, 0.4F + normal.z);
      shape.order = shape.bounds.low.z;
      sorted.others.push_back(std::move(shape));
    } else {
      // A door's top lies against the lintel, and must outlive a cut through the doorway.
      shape.kind = ShapeKind::Tinted;
      if (placed.role == ModelRole::Door && placed.angles.x == 0 && placed.angles.z == 0) {
        shape.bounds.low.z = placed.origin.z + model.bounds.low.z;
      }
      if (shape.colour.alpha == 255) shape.colour = look::blend(look::kBackground, shape.colour, 0.7F);
      sorted.others.push_back(std::move(shape));
    }
  }
}

/// By rank rather than by height, so that one deep pit does not leave all other floors the same shade.
void shadeFloors(std::vector<PlacedFace>& floors) {
  const auto area = [](const PlacedFace& floor) { return floor.shape.bounds.size().x * floor.shape.bounds.size().y; };
  std::ranges::stable_sort(floors, {}, [](const PlacedFace& floor) { return floor.shape.order; });
  float total = 1;
  for (const PlacedFace& floor : floors) total += area(floor);
  float below = 0;
  for (auto first = floors.begin(); first != floors.end();) {
    auto last = first;
    float level = 0;
    do {
      level += area(*last++);
    } while (last != floors.end() && last->shape.order == first->shape.order);
    for (; first != last; ++first) {
      first->shape.colour = look::blend(kLowestFloor, kHighestFloor, (below + level / 2) / total);
    }
    below += level;
  }
}

/// Only edges that touch a floor are drawn, which leaves doorways open.
void outline(const PlacedFace& wall, const FloorIndex& floors, std::vector<Shape>& shapes) {
  const std::vector<Vec3>& corners = wall.shape.corners;
  const Vec3 outward = glm::normalize(Vec3(wall.normal.x, wall.normal.y, 0)) * 0.75F;
  const ShapeKind kind = wall.shape.bounds.size().z <= kStepHeight ? ShapeKind::Step : ShapeKind::Wall;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec3 start = corners[index];
    const Vec3 end = corners[(index + 1) % corners.size()];
    if (glm::length(Vec2(end - start)) < 1) continue;
    const Vec3 middle = (start + end) * 0.5F;
    const Shape* floor = floors.floorAt(middle + outward);
    if (!floor) floor = floors.floorAt(middle - outward);
    if (!floor) continue;
    shapes.push_back({kind,
                      {start, end},
                      Bounds::between(start, end),
                      std::max(floor->order, middle.z) + kStepHeight,
                      kind == ShapeKind::Step ? kStepLine : kWallLine});
  }
}

void project(const Shape& shape, const Projection& view, float cutHeight, QPolygonF& points) {
  points.clear();
  const auto add = [&](Vec3 corner) {
    if (const auto at = view.toScreen(corner)) points.append({at->x, at->y});
  };
  if (shape.bounds.high.z <= cutHeight || shape.kind == ShapeKind::Tinted) {
    std::ranges::for_each(shape.corners, add);
    return;
  }
  for (std::size_t index = 0; index < shape.corners.size(); ++index) {
    const Segment edge{shape.corners[index], shape.corners[(index + 1) % shape.corners.size()]};
    if (const auto kept = edge.below(cutHeight)) {
      add(kept->start);
      add(kept->end);
    }
  }
}

}  // namespace

FloorPlan::FloorPlan(const ShownLevel& shown) {
  SortedFaces sorted;
  for (const PlacedModel& placed : shown.models) sortFaces(*shown.level, placed, sorted);
  shadeFloors(sorted.floors);
  shapes_ = std::move(sorted.others);
  const FloorIndex index(sorted.floors);
  for (const PlacedFace& wall : sorted.walls) outline(wall, index, shapes_);
  for (const PlacedFace& floor : sorted.floors) shapes_.push_back(floor.shape);
  std::ranges::stable_sort(shapes_, {}, &Shape::order);
}

Overlay FloorPlan::outlines() const {
  Overlay overlay;
  for (const Shape& shape : shapes_) {
    if (shape.kind != ShapeKind::Wall && shape.kind != ShapeKind::Step) continue;
    Colour colour = shape.colour;
    colour.alpha = static_cast<std::uint8_t>(colour.alpha * 2 / 3);
    overlay.lines.push_back({shape.corners[0], shape.corners[1], 1, false, {colour}});
  }
  return overlay;
}

void FloorPlan::paint(QPainter& painter, const Projection& view, const Content& content) const {
  const float cutHeight = content.style.cutHeight;
  // Programs that show a vector picture smooth every polygon, so there an outline has to close the seams.
  const bool vector = painter.paintEngine()->type() == QPaintEngine::SVG;
  const QRectF picture(0, 0, view.size.x, view.size.y);
  QPolygonF points;
  painter.save();
  for (const Shape& shape : shapes_) {
    if (shape.bounds.low.z > cutHeight) continue;
    project(shape, view, cutHeight, points);
    if (points.size() < 2 || !points.boundingRect().adjusted(-1, -1, 1, 1).intersects(picture)) continue;
    const bool faint = shape.bounds.high.z < content.style.lowHeight;
    const QColor colour = look::levelColour(
        faint ? look::blend(look::kBackground, shape.colour, look::kLowerFloors) : shape.colour, content);
    const bool line = shape.kind == ShapeKind::Wall || shape.kind == ShapeKind::Step;
    // Smoothed polygons would show their seams.
    painter.setRenderHint(QPainter::Antialiasing, line);
    if (line) {
      painter.setPen(colour);
      painter.drawLine(points[0], points[1]);
    } else {
      const bool outlined = (vector || shape.kind == ShapeKind::Tinted) && shape.colour.alpha == 255;
      painter.setPen(outlined ? QPen(colour) : QPen(Qt::NoPen));
      painter.setBrush(colour);
      painter.drawConvexPolygon(points);
    }
  }
  painter.restore();
}

}  // namespace nodescope
