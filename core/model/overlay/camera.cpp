#include "core/model/overlay/camera.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace nodescope {
namespace {

constexpr float kFilled = 0.92F;     // The share of the picture that framed things take.
constexpr float kLeastFramed = 320;  // A single node is shown with the room around it.
constexpr float kSteepest = 89.5F;
constexpr float kNearestFocus = 48;
constexpr float kFarthestFocus = 200000;
constexpr float kLeastScale = 0.002F;
constexpr float kGreatestScale = 32;
constexpr float kPlanEyeHeight = 65536;

std::array<Vec3, 8> cornersOf(const Bounds& bounds) {
  std::array<Vec3, 8> corners{};
  for (int corner = 0; corner < 8; ++corner) corners[corner] = cornerOf(bounds, corner);
  return corners;
}

/// The eye positions, in a camera's own axes, from which some points are all seen: a pyramid behind them.
class Vantage {
 public:
  Vantage(std::span<const Vec3> points, const Projection& view) : slope_(view.size * (0.5F * kFilled / view.scale)) {
    for (const Vec3& point : points) {
      const Vec3 local = view.axes.toLocal(point);
      const Vec2 aside{local.y, local.z};
      low_ = glm::max(low_, aside - slope_ * local.x);
      high_ = glm::min(high_, aside + slope_ * local.x);
      depths_.add(local);
    }
  }

  /// How far forward the eye can go.
  float foremost() const {
    const Vec2 apex = (high_ - low_) / (2.0F * slope_);
    return std::min({apex.x, apex.y, depths_.low.x - kNearestFocus});
  }
  float middleDepth() const { return depths_.centre().x; }
  Vec2 middle() const { return (low_ + high_) * 0.5F; }
  Vec2 nearestTo(Vec2 aside, float depth) const {
    return glm::min(glm::max(aside, low_ + slope_ * depth), high_ - slope_ * depth);
  }

 private:
  Vec2 slope_;
  Vec2 low_{std::numeric_limits<float>::lowest()};
  Vec2 high_{std::numeric_limits<float>::max()};
  Bounds depths_;
};

/// With x to the right and y up.
Bounds flattened(const Bounds& bounds, const Frame& axes) {
  const auto flat = [&](Vec3 point) { return Vec3(-axes.toLocal(point).y, axes.toLocal(point).z, 0); };
  return Bounds::between(flat(bounds.low), flat(bounds.high));
}

float scaleToFit(Vec2 extent, Vec2 size) {
  const Vec2 scales = size * kFilled / glm::max(extent, Vec2(1));
  return std::clamp(std::min(scales.x, scales.y), kLeastScale, kGreatestScale);
}

}  // namespace

Projection Camera::projection(Vec2 size) const {
  return {eye, axes(), true, size.y * 0.5F / std::tan(glm::radians(fieldOfView) * 0.5F), size, size * 0.5F};
}

void Camera::frame(const Bounds& bounds, Vec2 size) {
  if (!bounds.empty()) frame(cornersOf(bounds), size);
}

void Camera::frame(std::span<const Vec3> points, Vec2 size) {
  if (points.empty()) return;
  const Projection view = projection(size);
  const Vantage vantage(points, view);
  const float depth = std::min(vantage.foremost(), vantage.middleDepth() - kLeastFramed * view.scale / size.y);
  eye = view.axes.toWorld(Vec3(depth, vantage.middle()));
  focus = vantage.middleDepth() - depth;
}

Camera Camera::overlooking(std::span<const Vec3> points, Vec2 size) {
  // North stays roughly up unless another side is clearly better.
  constexpr float kClearlyNearer = 0.93F;
  std::optional<Camera> best;
  for (const float turn : {0.0F, 15.0F, 40.0F, -25.0F, 65.0F, 90.0F, 105.0F}) {
    Camera camera;
    camera.yaw += turn;
    camera.frame(points, size);
    if (!best || camera.focus < best->focus * kClearlyNearer) best = camera;
  }
  return *best;
}

void Camera::follow(const Bounds& bounds, Vec2 size) {
  if (bounds.empty()) return;
  const Projection view = projection(size);
  const Vantage vantage(cornersOf(bounds), view);
  const Vec3 local = view.axes.toLocal(eye);
  const float depth = std::min(local.x, vantage.foremost());
  eye += view.axes.toWorld(Vec3(depth, vantage.nearestTo({local.y, local.z}, depth)) - local);
  focus = vantage.middleDepth() - depth;
}

void Camera::look(Vec2 degrees) {
  yaw = std::remainder(yaw - degrees.x, 360.0F);
  pitch = std::clamp(pitch + degrees.y, -kSteepest, kSteepest);
}

void Camera::orbit(Vec3 pivot, Vec2 degrees) {
  const Vec3 offset = axes().toLocal(eye - pivot);
  look(degrees);
  eye = pivot + axes().toWorld(offset);
}

void Camera::pan(Vec2 pixels, Vec2 size) {
  eye += axes().toWorld(Vec3(0, pixels * (focus / projection(size).scale)));
}

void Camera::zoom(Vec3 point, float factor) {
  const float distance = glm::distance(eye, point);
  if (distance < 1) return;
  // Close up the step stays the same, so that the wheel carries on through a wall.
  const float step = std::max(distance, kNearestFocus) * (1 - 1 / factor);
  if (distance - step > kFarthestFocus && step < 0) return;
  eye += (point - eye) * (step / distance);
  focus = std::max(glm::dot(point - eye, axes().forward), kNearestFocus);
}

Projection PlanCamera::projection(Vec2 size) const {
  return {axes.toWorld({-kPlanEyeHeight, -centre.x, centre.y}), axes, false, scale, size, size * 0.5F};
}

void PlanCamera::frame(const Bounds& bounds, Vec2 size) {
  if (bounds.empty()) return;
  const Bounds flat = flattened(bounds, axes);
  centre = flat.centre();
  scale = scaleToFit(glm::max(Vec2(flat.size()), Vec2(kLeastFramed)), size);
}

void PlanCamera::follow(const Bounds& bounds, Vec2 size) {
  if (bounds.empty()) return;
  const Bounds flat = flattened(bounds, axes);
  scale = std::min(scale, scaleToFit(flat.size(), size));
  const Vec2 reach = size * (0.5F * kFilled / scale);
  centre = glm::min(glm::max(centre, Vec2(flat.high) - reach), Vec2(flat.low) + reach);
}

void PlanCamera::pan(Vec2 pixels) {
  centre += Vec2(-pixels.x, pixels.y) / scale;
}

void PlanCamera::zoom(Vec2 pixel, float factor, Vec2 size) {
  pan(size * 0.5F - pixel);
  scale = std::clamp(scale * factor, kLeastScale, kGreatestScale);
  pan(pixel - size * 0.5F);
}

}  // namespace nodescope
