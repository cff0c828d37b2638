#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

namespace nodescope {

/// How many events have happened: 0 is before the first, and the event count is the finished build.
/// Something that event `e` brings is seen from position `e + 1`.
using PlaybackPosition = std::uint32_t;
inline constexpr PlaybackPosition kNever = std::numeric_limits<PlaybackPosition>::max();
inline constexpr PlaybackPosition kEndOfPlayback = kNever - 1;

struct Colour {
  std::uint8_t red = 255;
  std::uint8_t green = 255;
  std::uint8_t blue = 255;
  std::uint8_t alpha = 255;

  static constexpr Colour fromHex(std::uint32_t rgb, std::uint8_t opacity = 255) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8), static_cast<std::uint8_t>(rgb),
            opacity};
  }
  bool operator==(const Colour&) const = default;
};

enum class MarkerShape : std::uint8_t {
  Disc,
  Triangle,
  Diamond,
  Square,
  Ring,
  Cross,
  Frame,  ///< An empty square. In a legend it stands for boxes.
  Arrow,
  Text,  ///< In a legend it stands for labels.
  // Monsters.
  Person,
  Soldier,
  Alien,
  Beast,
  Giant,
  Flyer,
  Swimmer,
  Critter,
  // Other entities.
  Start,
  Door,
  Button,
  Breakable,
  Barrier,
};

enum class LineStyle : std::uint8_t { Solid, Dashed, Dotted };

/// An index into `Overlay::layers`.
using LayerIndex = std::uint8_t;
/// Bit n stands for layer n.
using LayerSet = std::uint64_t;
inline constexpr std::size_t kMostLayers = 64;
inline constexpr LayerSet kAllLayers = ~LayerSet{0};
/// For primitives that no switch hides.
inline constexpr LayerIndex kNoLayer = 255;

constexpr LayerSet setOf(LayerIndex layer) {
  return layer == kNoLayer ? 0 : LayerSet{1} << layer;
}

enum class LayerRole : std::uint8_t {
  Things,     ///< Things of its own: nodes, monsters, names.
  Links,      ///< Likewise, and a colour mode recolours them.
  Stage,      ///< One of the three that add up.
  Outcome,    ///< The staged lines that got so far.
  Colouring,  ///< One colour of a colour mode.
  Kind,       ///< Some of the things of other layers: air nodes, one-way links.
  Unlisted,   ///< It says nothing, as when a colour mode has emptied it.
};

/// A row of the layer list, which is also the legend.
struct Layer {
  std::string id;  ///< Stable: settings, projects and the command line use it.
  std::string title;
  Colour colour;
  bool shownAtFirst = true;
  std::optional<MarkerShape> shape;  ///< Of its swatch; a line if there is none.
  LayerRole role = LayerRole::Things;
  LayerIndex parent = kNoLayer;  ///< It is listed under this one, which comes before it.
  LineStyle style = LineStyle::Solid;
  bool countsLines = false;  ///< Although its swatch is a shape.
  /// Its title until playback reaches `titleFrom`: a link is not "rejected" before its test.
  std::string earlyTitle;
  PlaybackPosition titleFrom = 0;
};

/// An overlay that has staged lines keeps its first layers for the stages, red, blue and green, and for the outcomes.
inline constexpr std::size_t kStageCount = 3;
inline constexpr LayerIndex kFinalLayer = 3;
inline constexpr LayerIndex kRejectedLayer = 4;
inline constexpr LayerIndex kRejectedEarlyLayer = 5;
inline constexpr LayerIndex kRejectedLateLayer = 6;
/// Bit n: the line shows stage n.
using StageSet = std::uint8_t;
inline constexpr StageSet kAllStages = 7;

}  // namespace nodescope
