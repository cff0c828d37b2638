#include "ui/editing/cursor_travel.h"

#include <cmath>

namespace nodescope {
namespace {

/// Near the horizon a pixel is a long way, and the item would be flung out of the map.
constexpr float kLongestTravel = 4096;

}  // namespace

std::optional<Vec3> cursorTravel(const Projection& view, Vec3 grip, QPointF from, QPointF to, bool upright) {
  const Vec3 normal = upright ? Vec3{view.axes.forward.x, view.axes.forward.y, 0} : Vec3{0, 0, 1};
  const auto onPlane = [&](QPointF pixel) -> std::optional<Vec3> {
    const Ray ray = view.rayThrough({pixel.x(), pixel.y()});
    const float distance = glm::dot(grip - ray.origin, normal) / glm::dot(ray.direction, normal);
    if (!std::isfinite(distance) || (view.perspective && distance <= 0)) return std::nullopt;
    return ray.at(distance);
  };
  const std::optional<Vec3> start = onPlane(from);
  const std::optional<Vec3> end = onPlane(to);
  if (!start || !end || (view.perspective && glm::distance(*start, *end) > kLongestTravel)) return std::nullopt;
  return *end - *start;
}

}  // namespace nodescope
