#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/overlay/camera.h"

namespace nodescope {

/// A view as projects and the settings keep it.
struct SavedCamera {
  std::string name;
  std::optional<Camera> camera;     ///< None for a plan.
  Bounds region{Vec3{0}, Vec3{0}};  ///< What a plan shows.
  float cutHeight = std::numeric_limits<float>::max();
  float lowHeight = std::numeric_limits<float>::lowest();

  /// "3d CUT X Y Z PITCH YAW FOCUS NAME" or "plan CUT LEFT BOTTOM RIGHT TOP NAME". With a low height, CUT is
  /// LOW:CUT.
  std::string text() const;
  static std::optional<SavedCamera> parse(std::string_view text);
};

}  // namespace nodescope
