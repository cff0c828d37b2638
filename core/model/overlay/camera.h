#pragma once

#include <span>

#include "core/model/overlay/projection.h"

namespace nodescope {

/// The 3D view's camera. Angles are the game's, in degrees; `size` is always the picture's, in pixels.
struct Camera {
  Vec3 eye{-400, -400, 600};
  float pitch = 52;  ///< Positive looks down.
  float yaw = 70;
  float fieldOfView = 50;  ///< From top to bottom.
  float focus = 800;       ///< How far away the thing being looked at is. It sets the pace of every move.

  Frame axes() const { return Frame::fromAngles({pitch, yaw, 0}); }
  Vec3 target() const { return eye + axes().forward * focus; }
  Projection projection(Vec2 size) const;

  /// Fills the picture with the bounds, keeping the direction.
  void frame(const Bounds& bounds, Vec2 size);
  void frame(std::span<const Vec3> points, Vec2 size);
  /// From above at an angle, and from the side on which the points fill the picture best.
  static Camera overlooking(std::span<const Vec3> points, Vec2 size);
  /// Moves only as much as it takes to have the bounds in the picture.
  void follow(const Bounds& bounds, Vec2 size);

  /// Turns right and down.
  void look(Vec2 degrees);
  void orbit(Vec3 pivot, Vec2 degrees);
  /// Drags what lies at the focus by this many pixels.
  void pan(Vec2 pixels, Vec2 size);
  /// Divides the distance to a point by `factor`, so that the point stays where it is in the picture.
  void zoom(Vec3 point, float factor);
};

/// A camera without perspective: at first straight down, with +y at the top.
struct PlanCamera {
  Vec2 centre{0};      ///< To the right and up.
  float scale = 0.5F;  ///< Pixels per unit.
  Frame axes{{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}};

  Projection projection(Vec2 size) const;

  void frame(const Bounds& bounds, Vec2 size);
  void follow(const Bounds& bounds, Vec2 size);
  void pan(Vec2 pixels);
  /// What lies at the pixel stays there.
  void zoom(Vec2 pixel, float factor, Vec2 size);
};

}  // namespace nodescope
