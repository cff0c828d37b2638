#pragma once

#include <array>

#include "core/model/overlay/projection.h"
#include "render/content/scene.h"

namespace nodescope {

struct ShownDrawing {
  std::shared_ptr<const Overlay> overlay;  ///< May be null.
  PlaybackPosition position = kEndOfPlayback;
};

/// Small overlays that are drawn over the scene's, in this order, and that change often.
enum class HighlightSlot : std::uint8_t { Answer, Selection, Hover, Event, Captions, Marquee };
inline constexpr std::size_t kHighlightCount = 6;

enum class Theme : std::uint8_t { Dark, Light };

/// All that a picture shows, for either renderer.
struct Content {
  Scene scene;
  OverlayFilter filter;
  ViewStyle style;
  std::shared_ptr<const Overlay> focus;  ///< A part of the scene's overlay, drawn in full over it. May be null.
  std::array<ShownDrawing, kHighlightCount> highlights;  ///< Drawn in this order, over everything and without the cut.
  bool dimmed = false;                                   ///< The scene's overlay stands back behind the highlights.
  std::optional<Vec2> axesAt;                            ///< The pixel at which the map's axes are shown.
  bool showsKeys = false;                                ///< In a corner, for a picture that has no legend.
  float grid = 0;                                        ///< In map units, for a view without perspective; 0 for none.
  Theme theme = Theme::Dark;
  float magnification = 1;  ///< An exported picture's; see `Picture::magnification`.

  /// What the marks of the focus and of the highlights mean. A hover is too brief to have any.
  std::vector<LegendKey> keys() const;
  /// Whether the scene's overlay is grey and faint.
  bool standsBack() const { return dimmed || focus != nullptr; }
};

/// The level and those of its models that a style shows.
struct ShownLevel {
  std::shared_ptr<const Level> level;
  std::vector<PlacedModel> models;  ///< Empty without a level.

  static ShownLevel of(const Content& content);
  bool operator==(const ShownLevel& other) const;
};

}  // namespace nodescope
