#pragma once

#include <array>

#include "render/scene.h"

namespace nodescope {

struct Highlight {
  std::shared_ptr<const Overlay> overlay;  ///< May be null.
  PlaybackPosition position = kEndOfPlayback;
};

inline constexpr std::size_t kHighlightCount = 4;

/// All that a picture shows, for either renderer.
struct Content {
  Scene scene;
  OverlayFilter filter;
  ViewStyle style;
  std::array<Highlight, kHighlightCount> highlights;  ///< Drawn in this order, over everything and without the cut.
  bool dimmed = false;                                ///< The scene's overlay stands back behind the highlights.
};

/// The level and those of its models that a style shows.
struct ShownLevel {
  std::shared_ptr<const Level> level;
  std::vector<PlacedModel> models;  ///< Empty without a level.

  static ShownLevel of(const Content& content);
  bool operator==(const ShownLevel& other) const;
};

}  // namespace nodescope
