#pragma once

#include <array>

#include "core/model/overlay/projection.h"
#include "render/content/scene.h"

namespace nodescope {

struct ShownDrawing {
  std::shared_ptr<const Overlay> overlay;  ///< May be null.
  PlaybackPosition position = kEndOfPlayback;
};

inline constexpr std::size_t kHighlightCount = 4;

enum class Theme : std::uint8_t { Dark, Light };

/// All that a picture shows, for either renderer.
struct Content {
  Scene scene;
  OverlayFilter filter;
  ViewStyle style;
  std::array<ShownDrawing, kHighlightCount> highlights;  ///< Drawn in this order, over everything and without the cut.
  bool dimmed = false;                                   ///< The scene's overlay stands back behind the highlights.

  // Only exported pictures change these.
  Theme theme = Theme::Dark;
  float lineWidth = 1;  ///< A factor.
  /// Below it the overlay is left out, and a plan's floors are faint.
  float lowHeight = std::numeric_limits<float>::lowest();
};

/// The part of a segment between two heights.
std::optional<Segment> partBetween(const Segment& segment, float low, float high);

/// The level and those of its models that a style shows.
struct ShownLevel {
  std::shared_ptr<const Level> level;
  std::vector<PlacedModel> models;  ///< Empty without a level.

  static ShownLevel of(const Content& content);
  bool operator==(const ShownLevel& other) const;
};

}  // namespace nodescope
