#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "core/base/math/vec.h"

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

enum class ItemKind : std::uint8_t {
  None,
  Node,
  Link,
  StoredNode,
  StoredLink,
  Entity,
  Area,  ///< A rectangle of a bot mesh, or a sector.
  Ladder,
  Spot,
  Object,  ///< A thing that can be moved.
  Actor,
  Sound,
};

/// Something that can be selected. Only the system that made it knows what the index means, except that an Entity's is
/// its EntityId.
struct Item {
  ItemKind kind = ItemKind::None;
  std::uint32_t index = 0;

  explicit operator bool() const { return kind != ItemKind::None; }
  auto operator<=>(const Item&) const = default;
};

/// An index into `Overlay::layers`; at most 32.
using LayerIndex = std::uint8_t;
/// For primitives that no switch hides.
inline constexpr LayerIndex kNoLayer = 255;

/// A switch in the layer list.
struct Layer {
  std::string id;  ///< Stable: settings and the command line use it.
  std::string title;
  Colour colour;
  bool shownAtFirst = true;
};

/// An overlay that has staged lines keeps its first three layers for the stages: red, blue and green.
inline constexpr std::size_t kStageCount = 3;

/// What all primitives share.
struct Mark {
  Colour colour;
  LayerIndex layer = kNoLayer;
  PlaybackPosition from = 0;
  PlaybackPosition until = kNever;
  std::uint32_t hulls = ~0U;  ///< Hidden when the hull filter shares no bit with it.
  Item item;
};

/// Markers keep their size on the screen.
enum class MarkerShape : std::uint8_t { Disc, Triangle, Diamond, Square, Ring, Cross };

struct Marker {
  Vec3 position{};
  MarkerShape shape = MarkerShape::Disc;
  float pixels = 9;  ///< Its width.
  Mark mark;
};

struct Line {
  Vec3 start{};
  Vec3 end{};
  float pixels = 2;
  bool arrow = false;  ///< A head at its end.
  Mark mark;
};

/// One direction of a link. It is opaque, and its colour is the sum of the shown stages that it has reached; where
/// lines overlap, the one that got further lies on top. The hull filter withholds the second and third stage only.
struct StagedLine {
  Vec3 start{};
  Vec3 end{};
  std::array<PlaybackPosition, kStageCount> reached{kNever, kNever, kNever};
  std::uint32_t hulls = ~0U;
  bool arrow = false;  ///< A head at its end, drawn once the second stage has begun to tell the directions apart.
  Item item;
};

/// Drawn as its twelve edges.
struct Box {
  Bounds bounds;
  float pixels = 1.5F;
  Mark mark;
};

/// Convex, filled, seen from both sides; usually translucent.
struct Polygon {
  std::vector<Vec3> corners;
  Mark mark;
};

/// Plain UTF-8 text beside a point.
struct Label {
  Vec3 position{};
  std::string text;
  Mark mark;
};

/// What to draw and what can be picked. It is built once, and playback only changes the OverlayFilter.
struct Overlay {
  std::vector<Layer> layers;
  std::vector<StagedLine> stagedLines;
  std::vector<Line> lines;
  std::vector<Box> boxes;
  std::vector<Polygon> polygons;
  std::vector<Marker> markers;
  std::vector<Label> labels;

  Bounds bounds() const;
  /// Adds the other's primitives, but not its layers.
  void append(const Overlay& other);
};

/// Bit n: the line shows stage n.
using StageSet = std::uint8_t;

/// Which part of an overlay is seen.
struct OverlayFilter {
  PlaybackPosition position = kEndOfPlayback;
  std::uint32_t layers = ~0U;  ///< Bit n shows layer n.
  std::uint32_t hulls = ~0U;   ///< All bits when there is no hull filter.

  bool shows(const Mark& mark) const {
    return position >= mark.from && position < mark.until && (mark.layer == kNoLayer || (layers >> mark.layer & 1U)) &&
           (hulls == ~0U || (mark.hulls & hulls) != 0);
  }
  /// 0 if the line is hidden.
  StageSet stagesOf(const StagedLine& line) const {
    const bool fits = hulls == ~0U || (line.hulls & hulls) != 0;
    unsigned stages = position >= line.reached[0] ? 1U : 0U;
    if (fits) stages |= (position >= line.reached[1] ? 2U : 0U) | (position >= line.reached[2] ? 4U : 0U);
    return static_cast<StageSet>(stages & layers);
  }
  bool operator==(const OverlayFilter&) const = default;
};

/// The layers that are on at first, as bits for an OverlayFilter.
std::uint32_t defaultLayers(const Overlay& overlay);

}  // namespace nodescope
