#include "core/level/source/prop_model.h"

#include <algorithm>
#include <cmath>

#include "core/base/math/frame.h"

namespace nodescope {
namespace {

constexpr float kOnPlane = 0.01F;
constexpr float kSameNormal = 0.999999F;
constexpr std::array kWorldAxes{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};

void sortCorners(PieceFace& face, std::span<const Vec3> points) {
  std::ranges::sort(face.corners);
  face.corners.erase(std::unique(face.corners.begin(), face.corners.end()), face.corners.end());
  Vec3 middle{0};
  for (const std::uint16_t corner : face.corners) middle += points[corner] / static_cast<float>(face.corners.size());
  const Vec3 along = points[face.corners[0]] - middle;
  const Vec3 across = glm::cross(face.normal, along);
  std::vector<std::pair<float, std::uint16_t>> turns;
  turns.reserve(face.corners.size());
  for (const std::uint16_t corner : face.corners) {
    const Vec3 away = points[corner] - middle;
    turns.emplace_back(std::atan2(glm::dot(away, across), glm::dot(away, along)), corner);
  }
  std::ranges::sort(turns);
  std::ranges::transform(turns, face.corners.begin(), [](const auto& turn) { return turn.second; });
}

std::vector<Vec3> cornersOfBox(const Bounds& box) {
  std::vector<Vec3> corners(8);
  for (unsigned index = 0; index < 8; ++index)
    corners[index] = glm::mix(box.low, box.high, glm::bvec3(index & 1U, index & 2U, index & 4U));
  return corners;
}

PropPiece pieceOfBox(const Bounds& box) {
  return {cornersOfBox(box),
          {{{-1, 0, 0}, {0, 4, 6, 2}},
           {{1, 0, 0}, {1, 3, 7, 5}},
           {{0, -1, 0}, {0, 1, 5, 4}},
           {{0, 1, 0}, {2, 6, 7, 3}},
           {{0, 0, -1}, {0, 2, 3, 1}},
           {{0, 0, 1}, {4, 5, 7, 6}}}};
}

/// Gathers a piece's planes, each pushed out to its farthest point.
class PieceSides {
 public:
  explicit PieceSides(std::span<const Vec3> points) : points_(points) {}

  void add(Vec3 normal, bool bevel) {
    float distance = std::numeric_limits<float>::lowest();
    for (const Vec3 point : points_) distance = std::max(distance, glm::dot(normal, point));
    sides_.push_back({normal, distance, bevel});
  }
  void addBevel(Vec3 normal) {
    const auto same = [&](const BrushSide& side) { return glm::dot(side.normal, normal) > kSameNormal; };
    if (std::ranges::none_of(sides_, same)) add(normal, true);
  }
  /// Keeps a box from catching on the air beside a slanted edge.
  void addBevelsOfEdge(Vec3 start, Vec3 end) {
    for (const Vec3 axis : kWorldAxes) {
      const Vec3 across = glm::cross(end - start, axis);
      const float length = glm::length(across);
      if (length < 1e-3F) continue;
      // The face on the edge's other side runs the other way, and so gives the other sign.
      const Vec3 normal = across / length;
      const auto beyond = [&](Vec3 point) { return glm::dot(point - start, normal) > kOnPlane; };
      if (std::ranges::none_of(points_, beyond)) addBevel(normal);
    }
  }
  std::vector<BrushSide> take() && { return std::move(sides_); }

 private:
  std::span<const Vec3> points_;
  std::vector<BrushSide> sides_;
};

}  // namespace

PropPiece pieceOfTriangles(std::vector<Vec3> points, std::span<const PieceTriangle> triangles) {
  PropPiece piece{std::move(points), {}};
  for (const PieceTriangle& triangle : triangles) {
    const Vec3 first = piece.points[triangle[0]];
    const Vec3 across = glm::cross(piece.points[triangle[1]] - first, piece.points[triangle[2]] - first);
    const float length = glm::length(across);
    if (length < 1e-6F) continue;
    const auto holds = [&](const PieceFace& face) {
      const auto lies = [&](std::uint16_t corner) {
        return std::abs(glm::dot(piece.points[corner] - piece.points[face.corners[0]], face.normal)) <= kOnPlane / 4;
      };
      return glm::dot(face.normal, across) > 0.99F * length && std::ranges::all_of(triangle, lies);
    };
    auto face = std::ranges::find_if(piece.faces, holds);
    if (face == piece.faces.end()) face = piece.faces.insert(face, {across / length, {}});
    face->corners.insert(face->corners.end(), triangle.begin(), triangle.end());
  }
  for (PieceFace& face : piece.faces) sortCorners(face, piece.points);
  return piece;
}

PropState stateOf(const StaticProp& prop) {
  if (!prop.isSolid()) return PropState::NotSolid;
  if (!prop.found) return PropState::Missing;
  const bool wantsBox = prop.solidity == PropSolidity::Box;
  if (wantsBox ? prop.found->box.has_value() : !prop.found->pieces.empty()) return PropState::Shaped;
  if (!prop.found->problem.empty()) return PropState::Unreadable;
  return wantsBox ? PropState::Missing : PropState::NoCollision;
}

std::vector<PropPiece> placedPieces(const StaticProp& prop) {
  if (stateOf(prop) != PropState::Shaped) return {};
  const Frame frame = Frame::fromAngles(prop.angles);
  const auto place = [&](Vec3 point) { return prop.position + frame.toWorld(point * prop.scale); };
  if (prop.solidity == PropSolidity::Box) {
    Bounds upright;
    for (const Vec3 corner : cornersOfBox(prop.found->box.value_or(Bounds()))) upright.add(place(corner));
    return {pieceOfBox(upright)};
  }
  std::vector<PropPiece> pieces = prop.found->pieces;
  for (PropPiece& piece : pieces) {
    for (Vec3& point : piece.points) point = place(point);
    for (PieceFace& face : piece.faces) face.normal = frame.toWorld(face.normal);
  }
  return pieces;
}

Bounds boundsOfProp(const StaticProp& prop) {
  Bounds bounds;
  for (const PropPiece& piece : placedPieces(prop)) {
    for (const Vec3 point : piece.points) bounds.add(point);
  }
  return bounds.empty() ? Bounds{prop.position, prop.position} : bounds;
}

std::vector<BrushSide> sidesOfPiece(const PropPiece& piece) {
  PieceSides gathered(piece.points);
  for (const PieceFace& face : piece.faces) gathered.add(face.normal, false);
  for (const Vec3 axis : kWorldAxes) {
    gathered.addBevel(axis);
    gathered.addBevel(-axis);
  }
  for (const PieceFace& face : piece.faces) {
    for (std::size_t corner = 0; corner < face.corners.size(); ++corner) {
      gathered.addBevelsOfEdge(piece.points[face.corners[corner]],
                               piece.points[face.corners[(corner + 1) % face.corners.size()]]);
    }
  }
  std::vector<BrushSide> sides = std::move(gathered).take();
  // A flat piece has only bevels around its rim, and a line would leave it before it entered.
  if (piece.faces.size() < 4) {
    for (BrushSide& side : sides) side = {side.normal, side.distance + kOnPlane, false};
  }
  return sides;
}

}  // namespace nodescope
