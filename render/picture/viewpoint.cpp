#include "render/picture/viewpoint.h"

#include <glm/trigonometric.hpp>

#include <cmath>
#include <vector>

namespace nodescope {
namespace {

constexpr float kPlanFilled = 0.96F;

Projection framedPlan(ViewKind kind, const Bounds& bounds, Vec2 size) {
  const Frame axes = planAxes(kind);
  const Vec3 extent = glm::max(glm::abs(axes.toLocal(bounds.size())), Vec3(1));
  const float scale = kPlanFilled * std::min(size.x / extent.y, size.y / extent.z);
  return {bounds.centre(), axes, false, scale, size, size * 0.5F};
}

Projection framedPerspective(std::vector<Vec3> points, std::optional<float> yaw, Vec2 size) {
  if (!yaw) return Camera::overlooking(points, size).projection(size);
  // A camera stays a room's width away from what it frames. A walk needs it closer, so it frames an enlargement.
  constexpr float kEnlargement = 4;
  for (Vec3& point : points) point *= kEnlargement;
  // Low enough to show how high an obstacle is.
  constexpr float kPitch = 36;
  Camera camera{.pitch = kPitch, .yaw = *yaw};
  camera.frame(points, size);
  camera.eye /= kEnlargement;
  return camera.projection(size);
}

}  // namespace

Frame planAxes(ViewKind kind) {
  if (kind == ViewKind::Front) return {{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}};
  if (kind == ViewKind::Side) return {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}};
  return {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}};
}

Viewpoint viewpointOf(const SavedCamera& saved) {
  return saved.camera ? Viewpoint{ViewKind::Perspective, {}, saved.camera} : Viewpoint{ViewKind::Above, saved.region};
}

SavedCamera savedCameraOf(std::string name, const Viewpoint& viewpoint, const ViewStyle& style) {
  SavedCamera saved{
      .name = std::move(name), .camera = viewpoint.camera, .cutHeight = style.cutHeight, .lowHeight = style.lowHeight};
  if (!saved.camera) saved.region = {Vec3(Vec2(viewpoint.region.low), 0), Vec3(Vec2(viewpoint.region.high), 0)};
  return saved;
}

Viewpoint inGameViewpoint(Vec3 eye, Vec3 angles, float fieldOfView, Vec2 size) {
  const float upright = 2 * glm::degrees(std::atan(std::tan(glm::radians(fieldOfView) / 2) * size.y / size.x));
  return {ViewKind::Perspective, {}, Camera{eye, angles.x, angles.y, upright}, angles.z};
}

Projection projectionOf(const Viewpoint& viewpoint, std::span<const Vec3> subject, Vec2 size, Vec2 bands) {
  const bool perspective = viewpoint.kind == ViewKind::Perspective;
  if (perspective && viewpoint.camera) {
    Projection view = viewpoint.camera->projection(size);
    view.axes = Frame::fromAngles({viewpoint.camera->pitch, viewpoint.camera->yaw, viewpoint.roll});
    return view;
  }
  std::vector<Vec3> points(subject.begin(), subject.end());
  if (!viewpoint.region.empty()) {
    points.clear();
    for (int corner = 0; corner < 8; ++corner) points.push_back(cornerOf(viewpoint.region, corner));
  }
  Bounds bounds;
  for (const Vec3& point : points) bounds.add(point);
  if (size.y < 2 * (bands.x + bands.y)) bands = Vec2(0);
  const Vec2 room(size.x, size.y - bands.x - bands.y);
  Projection view =
      perspective ? framedPerspective(points, viewpoint.yaw, room) : framedPlan(viewpoint.kind, bounds, room);
  view.size = size;
  view.centre.y += bands.x;
  return view;
}

}  // namespace nodescope
