#include "render/plan/elevation.h"

#include <QPainter>

#include <algorithm>

#include "core/model/overlay/picking.h"
#include "render/plan/look.h"

namespace nodescope {
namespace {

constexpr Colour kFarthestWall = Colour::fromHex(0x1A1F29);
constexpr Colour kNearestWall = Colour::fromHex(0x333B4A);
constexpr Colour kFloorLine = Colour::fromHex(0x8791A3);
constexpr Colour kCeilingLine = Colour::fromHex(0x454D5D);
constexpr float kLevelEnough = 0.7F;

/// In the order of painting.
enum class Part : std::uint8_t { Wall, Entity, Ceiling, Floor };

struct SeenFace {
  Part part = Part::Wall;
  float depth = 0;
  Colour colour;
  QPolygonF points;
};

void addFaces(const Level& level, const PlacedModel& placed, const Content& content, const Projection& view,
              std::vector<SeenFace>& faces) {
  const Frame frame = Frame::fromAngles(placed.angles);
  const Model& model = level.models[placed.model];
  for (const Face& face : std::span(level.geometry.faces).subspan(model.firstFace, model.faceCount)) {
    const SurfaceKind surface = level.geometry.textures[face.texture].kind;
    const Vec3 normal = frame.toWorld(face.normal);
    const bool structure = placed.role == ModelRole::World && surface != SurfaceKind::Liquid;
    SeenFace seen{structure ? Part::Wall : Part::Entity, 0, look::surfaceColour(placed.role, surface)};
    if (structure && std::abs(normal.z) >= kLevelEnough) {
      seen.part = normal.z > 0 ? Part::Floor : Part::Ceiling;
      seen.colour = normal.z > 0 ? kFloorLine : kCeilingLine;
    } else if (glm::dot(normal, view.axes.forward) > -0.01F) {
      continue;
    }
    if (!isDrawn(surface, placed.role)) continue;
    const std::span<const FaceVertex> corners = level.geometry.verticesOf(face);
    const auto corner = [&](std::size_t index) {
      return placed.origin + frame.toWorld(corners[index % corners.size()].position);
    };
    for (std::size_t index = 0; index < corners.size(); ++index) {
      const auto kept =
          Segment{corner(index), corner(index + 1)}.between(content.style.lowHeight, content.style.cutHeight);
      const auto edge = kept ? view.toScreen(*kept) : std::nullopt;
      if (edge) seen.points << QPointF(edge->start.x, edge->start.y) << QPointF(edge->end.x, edge->end.y);
      seen.depth += view.depthOf(corner(index)) / static_cast<float>(corners.size());
    }
    if (!seen.points.empty()) faces.push_back(std::move(seen));
  }
}

}  // namespace

void paintElevation(QPainter& painter, const Content& content, const Projection& view) {
  const ShownLevel shown = ShownLevel::of(content);
  std::vector<SeenFace> faces;
  for (const PlacedModel& placed : shown.models) addFaces(*shown.level, placed, content, view, faces);
  std::ranges::stable_sort(faces, {}, [](const SeenFace& face) { return std::pair(face.part, -face.depth); });
  const auto walls = static_cast<float>(std::ranges::count(faces, Part::Wall, &SeenFace::part));
  float rank = 0;
  painter.save();
  for (SeenFace& face : faces) {
    if (face.part == Part::Wall) face.colour = look::blend(kFarthestWall, kNearestWall, rank++ / walls);
    if (face.part == Part::Entity) face.colour.alpha /= 3;
    const QColor colour = look::levelColour(face.colour, content);
    const bool line = face.part >= Part::Ceiling;
    painter.setRenderHint(QPainter::Antialiasing, line);
    painter.setPen(face.part == Part::Entity ? QPen(Qt::NoPen) : QPen(colour));
    painter.setBrush(line ? QBrush() : QBrush(colour));
    painter.drawConvexPolygon(face.points);
  }
  painter.restore();
}

}  // namespace nodescope
