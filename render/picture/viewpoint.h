#pragma once

#include <optional>
#include <string>

#include "core/model/saved_camera.h"
#include "render/content/scene.h"

namespace nodescope {

/// The three plans are Hammer's: x and y from above, y and z from the front, x and z from the side.
enum class ViewKind : std::uint8_t { Above, Front, Side, Perspective };

/// Where a picture is taken from, whatever its size.
struct Viewpoint {
  ViewKind kind = ViewKind::Above;
  Bounds region;                 ///< What to frame. If it is empty, the picture frames its subject.
  std::optional<Camera> camera;  ///< For a perspective; it replaces the framing.
  float roll = 0;
  std::optional<float> yaw;  ///< Without a camera, a perspective then looks this way from close by.
};

/// For any kind but a perspective.
Frame planAxes(ViewKind kind);

Viewpoint viewpointOf(const SavedCamera& saved);
SavedCamera savedCameraOf(std::string name, const Viewpoint& viewpoint, const ViewStyle& style);

/// The view of a game whose field of view, in degrees, spans the width of a picture of this size.
Viewpoint inGameViewpoint(Vec3 eye, Vec3 angles, float fieldOfView, Vec2 size);

/// Without a camera it frames the region, or else `subject`, and keeps `bands` pixels free at the top and the bottom.
Projection projectionOf(const Viewpoint& viewpoint, std::span<const Vec3> subject, Vec2 size, Vec2 bands);

}  // namespace nodescope
