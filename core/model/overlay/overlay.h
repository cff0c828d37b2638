#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/math/vec.h"
#include "core/model/overlay/layer.h"

namespace nodescope {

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
  Atom,  ///< One step of a link between sectors.
};

/// Something that can be selected. Only the system that made it knows what the index means, except that an Entity's is
/// its EntityId.
struct Item {
  ItemKind kind = ItemKind::None;
  std::uint32_t index = 0;

  explicit operator bool() const { return kind != ItemKind::None; }
  auto operator<=>(const Item&) const = default;
};

inline bool isNode(Item item) {
  return item.kind == ItemKind::Node || item.kind == ItemKind::StoredNode;
}

/// What all primitives share.
struct Mark {
  Colour colour;
  LayerIndex layer = kNoLayer;
  PlaybackPosition from = 0;
  PlaybackPosition until = kNever;
  std::uint32_t hulls = ~0U;  ///< Hidden when the hull filter shares no bit with it.
  Item item;
  LayerSet kinds = 0;  ///< More layers, each of which must be on too.

  LayerSet layers() const { return setOf(layer) | kinds; }
};

struct Marker {
  Vec3 position{};
  MarkerShape shape = MarkerShape::Disc;
  float pixels = 9;  ///< Its width when it is near.
  Mark mark;
  std::optional<float> yaw;  ///< Where it faces, in degrees.
};

struct Line {
  Vec3 start{};
  Vec3 end{};
  float pixels = 2;    ///< Its width where there is room.
  bool arrow = false;  ///< A head at its end.
  Mark mark;
  LineStyle style = LineStyle::Solid;
};

/// One direction of a link. It is opaque, and its colour is the sum of the shown stages that it has reached; where
/// lines overlap, the one that got further lies on top. The hull filter withholds the second and third stage only.
struct StagedLine {
  static constexpr std::uint32_t kNoWayBack = ~0U;

  Vec3 start{};
  Vec3 end{};  ///< The link's middle, if there is a way back.
  std::array<PlaybackPosition, kStageCount> reached{kNever, kNever, kNever};
  PlaybackPosition rejected = kNever;
  std::uint32_t hulls = ~0U;
  std::uint32_t back = kNoWayBack;  ///< The other direction, as an index into the same list.
  bool arrow = false;               ///< A head at its end, once the second stage tells the directions apart.
  LineStyle style = LineStyle::Solid;
  float weight = 1;  ///< A factor for its width.
  Item item;
  LayerSet kinds = 0;
};

/// Drawn as its twelve edges.
struct Box {
  Bounds bounds;
  float pixels = 1.5F;
  Mark mark;
  bool onlyNear = false;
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
  bool onlyInFocus = false;
  /// The other end of a link to it. Outside the picture, the label stands where that link leaves.
  std::optional<Vec3> linkedFrom;
};

/// Two items that belong together. Focus, isolating and islands follow these.
struct Join {
  Item link;  ///< None if they are not linked, as a script and its monster.
  Item from;
  Item to;
  Item via;               ///< The entity that the link passes, or that switches it.
  bool open = true;       ///< Whether anyone is routed along it.
  bool bothWays = false;  ///< The link stands for its way back too.
};

/// What a colour or a shape in a drawing means.
struct LegendKey {
  std::string title;
  Colour colour;
  std::optional<MarkerShape> shape;  ///< A line if there is none.
  LineStyle style = LineStyle::Solid;
  float weight = 1;  ///< A factor for its line's width.

  bool operator==(const LegendKey&) const = default;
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
  std::vector<Join> joins;
  std::vector<LegendKey> keys;  ///< For a drawing, which has no layers.

  Bounds bounds() const;
  /// Adds the other's primitives and keys, but not its layers.
  void append(const Overlay& other);
  LayerIndex addLayer(Layer layer);
  /// kNoLayer if there is none.
  LayerIndex layerWithId(std::string_view id) const;
  /// Where the link of a staged line ends.
  Vec3 farEnd(const StagedLine& line) const {
    return line.back == StagedLine::kNoWayBack ? line.end : stagedLines[line.back].start;
  }
};

/// Which part of an overlay is seen.
struct OverlayFilter {
  PlaybackPosition position = kEndOfPlayback;
  LayerSet layers = kAllLayers;
  std::uint32_t hulls = ~0U;    ///< All bits when there is no hull filter.
  LayerIndex alone = kNoLayer;  ///< If there is one, only what is on that layer is seen.

  bool showsLayers(LayerSet needed) const { return (needed & ~layers) == 0 && (setOf(alone) & ~needed) == 0; }
  bool fits(std::uint32_t passing) const { return hulls == ~0U || (passing & hulls) != 0; }
  bool shows(const Mark& mark) const {
    return position >= mark.from && position < mark.until && showsLayers(mark.layers()) && fits(mark.hulls);
  }
  /// Whatever the layers.
  StageSet reachedBy(const StagedLine& line) const {
    unsigned stages = position >= line.reached[0] ? 1U : 0U;
    if (fits(line.hulls)) stages |= (position >= line.reached[1] ? 2U : 0U) | (position >= line.reached[2] ? 4U : 0U);
    return static_cast<StageSet>(stages);
  }
  /// All the layers that a line is on at this position, if it is seen.
  LayerSet layersOf(const StagedLine& line) const {
    const StageSet reached = reachedBy(line);
    const LayerSet outcome =
        (reached & 4U) != 0
            ? setOf(kFinalLayer)
            : setOf(kRejectedLayer) | setOf((reached & 2U) != 0 ? kRejectedLateLayer : kRejectedEarlyLayer);
    return (reached & (alone < kStageCount ? setOf(alone) : layers)) | outcome | line.kinds;
  }
  /// 0 if the line is hidden.
  StageSet stagesOf(const StagedLine& line) const {
    const LayerSet needed = layersOf(line);
    return showsLayers(needed) ? static_cast<StageSet>(needed & kAllStages) : 0;
  }
  bool operator==(const OverlayFilter&) const = default;
};

/// The layers that are on at first.
LayerSet defaultLayers(const Overlay& overlay);

}  // namespace nodescope
