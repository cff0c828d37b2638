#include "core/systems/waypoints/explain/prop_drawing.h"

#include <algorithm>

#include "core/level/source/prop_model.h"

namespace nodescope::waypoints {
namespace {

constexpr float kThinPiece = 6;
constexpr float kShortPiece = 20;
constexpr std::uint8_t kRidgeOpacity = 170;

Colour litFromAbove(Colour colour, Vec3 normal) {
  const float light = 0.68F + 0.32F * glm::dot(normal, glm::normalize(Vec3(0.45F, -0.25F, 0.85F)));
  const auto lit = [&](std::uint8_t channel) { return static_cast<std::uint8_t>(static_cast<float>(channel) * light); };
  return {lit(colour.red), lit(colour.green), lit(colour.blue), colour.alpha};
}

/// The longest edge in plan, and of equals the highest, if the piece is a fence or a rail along it.
std::optional<std::pair<Vec3, Vec3>> ridgeOf(const PropPiece& piece) {
  std::pair<Vec3, Vec3> ridge{};
  float best = std::numeric_limits<float>::lowest();
  for (const PieceFace& face : piece.faces) {
    for (std::size_t corner = 0; corner < face.corners.size(); ++corner) {
      const Vec3 start = piece.points[face.corners[corner]];
      const Vec3 end = piece.points[face.corners[(corner + 1) % face.corners.size()]];
      const float score = planDistance(start, end) + std::min(start.z, end.z) / 16;
      if (score <= best) continue;
      best = score;
      ridge = {start, end};
    }
  }
  if (planDistance(ridge.first, ridge.second) < kShortPiece) return std::nullopt;
  const Vec2 along = glm::normalize(Vec2(ridge.second - ridge.first));
  const auto isClose = [&](Vec3 point) {
    return std::abs(glm::dot(Vec2(point - ridge.first), Vec2(-along.y, along.x))) < kThinPiece;
  };
  return std::ranges::all_of(piece.points, isClose) ? std::optional(ridge) : std::nullopt;
}

}  // namespace

void drawPropShape(const StaticProp& prop, const Mark& mark, Overlay& overlay) {
  std::vector<Polygon> upper;
  for (const PropPiece& piece : placedPieces(prop)) {
    for (const PieceFace& face : piece.faces) {
      Polygon polygon{std::vector<Vec3>(face.corners.size()), mark};
      std::ranges::transform(face.corners, polygon.corners.begin(), [&](std::uint16_t at) { return piece.points[at]; });
      polygon.mark.colour = litFromAbove(mark.colour, face.normal);
      // Polygons are painted in order, and mostly seen from above.
      (face.normal.z > 0.3F ? upper : overlay.polygons).push_back(std::move(polygon));
    }
    if (const auto ridge = ridgeOf(piece)) {
      overlay.lines.push_back({ridge->first, ridge->second, 1, false, mark});
      overlay.lines.back().mark.colour.alpha = kRidgeOpacity;
    }
  }
  std::ranges::move(upper, std::back_inserter(overlay.polygons));
}

}  // namespace nodescope::waypoints
