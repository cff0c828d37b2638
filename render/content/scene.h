#pragma once

#include <limits>
#include <memory>

#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/model/overlay/palette.h"

namespace nodescope {

/// What a renderer draws.
struct Scene {
  std::shared_ptr<const Level> level;  ///< May be null.
  std::vector<PlacedModel> models;
  std::shared_ptr<const Overlay> overlay;  ///< May be null.
};

/// Textured is lit as well.
enum class SurfaceMode : std::uint8_t { Textured, Lit, Plain };

/// How it is drawn.
struct ViewStyle {
  Palette palette = Palette::Standard;
  SurfaceMode surfaces = SurfaceMode::Textured;
  bool showLevel = true;
  bool showBrushEntities = true;
  bool showToolBrushes = false;  ///< Triggers and monster clips.
  bool seeThroughWalls = true;   ///< Whether the overlay is drawn, fainter, where the level would hide it.
  /// Level and overlay above this height are left out.
  float cutHeight = std::numeric_limits<float>::max();
  /// Below it the overlay is left out, and the level is faint.
  float lowHeight = std::numeric_limits<float>::lowest();
  float linkWeight = 1;  ///< A factor for the width of lines.
  float brightness = 1;  ///< A factor for the level's.

  bool operator==(const ViewStyle&) const = default;
};

}  // namespace nodescope
