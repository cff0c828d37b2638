#include "render/content/ink.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <utility>

#include "render/content/corner_marks.h"
#include "render/content/crowding.h"

namespace nodescope {
namespace {

/// The shares of the picture that crowded lines may cover. Rejected links have a budget of their own, or in a corridor
/// the many long ones would leave nothing for the graph.
constexpr float kInkBudget = 0.28F;
constexpr float kRejectedBudget = 0.2F;
constexpr float kThinnest = 0.02F;
constexpr float kUsualPixels = 2;
/// With room to spare every link has a core of its exact colour, which takes two pixels.
constexpr float kFinalPixels = 2.4F;
constexpr float kRejectedPixels = 2;
constexpr float kArrowPixels = 10;
/// A marker has its full size from this many pixels for each unit.
constexpr float kScaleOfFullMarkers = 0.6F;
constexpr float kSmallestMarker = 0.45F;
constexpr float kSmallestIcon = 0.62F;
constexpr float kSmallestInFocus = 0.8F;
constexpr float kPixelsOfNearBox = 34;
constexpr float kEdgeLabelMargin = 16;

Vec2 dashesOf(LineStyle style) {
  return style == LineStyle::Dashed ? Vec2(6, 5) : style == LineStyle::Dotted ? Vec2(2, 4) : Vec2(0);
}

/// A line that is too like its background gets a rim, and keeps its colour.
std::optional<Colour> rimOf(Colour colour, Theme theme) {
  constexpr int kDark = 45;
  constexpr int kPale = 150;
  const int grey = (colour.red * 11 + colour.green * 16 + colour.blue * 5) / 32;
  if (colour.alpha < 255) return std::nullopt;
  if (theme == Theme::Dark) return grey < kDark ? std::optional(Colour::fromHex(0x8FA8FF)) : std::nullopt;
  return grey > kPale ? std::optional(Colour::fromHex(0x1B1F27)) : std::nullopt;
}

class Inker {
 public:
  Inker(const InkStyle& style, const Projection& view) : style_(style), filter_(style.filter), view_(view) {}

  Ink take(const Overlay& overlay) && {
    for (const Polygon& polygon : overlay.polygons) add(polygon);
    addStagedLines(overlay);
    for (const Line& line : overlay.lines) {
      if (filter_.shows(line.mark))
        addLine({line.start, line.end}, line.pixels, line.pixels / kUsualPixels, line.arrow, line.style,
                line.mark.colour);
    }
    for (const Box& box : overlay.boxes) add(box);
    if (style_.use == InkUse::Scene) {
      thinOut(0, rejectedStrokes_, kRejectedBudget);
      thinOut(rejectedStrokes_, ink_.strokes.size(), kInkBudget);
    }
    for (Stroke& stroke : ink_.strokes) {
      stroke.pixels *= style_.weight;
      stroke.arrow *= std::min(0.5F + stroke.pixels / 4, 1.0F);
    }
    for (const Marker& marker : overlay.markers) add(marker);
    addRims();
    for (const Label& label : overlay.labels) {
      if (!label.onlyInFocus && shows(label.position, label.mark)) ink_.words.push_back(wordsOf(label));
    }
    if (style_.use == InkUse::Scene)
      std::ranges::stable_sort(ink_.words, {}, [this](const Words& words) { return view_.depthOf(words.position); });
    return std::move(ink_);
  }

 private:
  bool shows(Vec3 position, const Mark& mark) const {
    return filter_.shows(mark) && position.z >= style_.lowHeight && position.z <= style_.cutHeight;
  }

  void add(const Polygon& polygon) {
    if (!filter_.shows(polygon.mark)) return;
    Fill fill{{}, polygon.mark.colour};
    for (std::size_t index = 0; index < polygon.corners.size(); ++index) {
      const Segment edge{polygon.corners[index], polygon.corners[(index + 1) % polygon.corners.size()]};
      const std::optional<Segment> kept = edge.between(style_.lowHeight, style_.cutHeight);
      if (!kept) continue;
      fill.corners.push_back(kept->start);
      if (kept->end != edge.end) fill.corners.push_back(kept->end);
    }
    if (fill.corners.size() > 2) ink_.fills.push_back(std::move(fill));
  }

  /// Those that got further come later, to lie on top.
  void addStagedLines(const Overlay& overlay) {
    const std::vector<StagedLine>& lines = overlay.stagedLines;
    std::vector<StageSet> shown(lines.size());
    std::array<std::vector<std::uint32_t>, kAllStages + 1> byStages;
    for (std::uint32_t index = 0; index < lines.size(); ++index) {
      shown[index] = filter_.stagesOf(lines[index]);
      if (shown[index] != 0) byStages[shown[index]].push_back(index);
    }
    const auto furthest = static_cast<StageSet>(std::bit_floor(shown.empty() ? StageSet{0} : std::ranges::max(shown)));
    // The rejected half of a one-way link is not thinned with the rejected, or the other would seem to end in mid-air.
    std::vector<std::uint32_t> waysBack;
    for (StageSet stages = 1; stages < furthest; ++stages) {
      for (const std::uint32_t index : byStages[stages]) {
        const std::uint32_t back = lines[index].back;
        if (back != StagedLine::kNoWayBack && shown[back] >= furthest) {
          waysBack.push_back(index);
        } else {
          addStagedLine(overlay, shown, index, kRejectedPixels);
        }
      }
    }
    rejectedStrokes_ = ink_.strokes.size();
    for (const std::uint32_t index : waysBack) addStagedLine(overlay, shown, index, kRejectedPixels);
    for (StageSet stages = furthest; stages <= kAllStages; ++stages) {
      for (const std::uint32_t index : byStages[stages]) addStagedLine(overlay, shown, index, kFinalPixels);
    }
  }

  /// Two directions that look alike are one stroke.
  void addStagedLine(const Overlay& overlay, std::span<const StageSet> shown, std::uint32_t index, float pixels) {
    const std::vector<StagedLine>& lines = overlay.stagedLines;
    const StagedLine& line = lines[index];
    const StageSet stages = shown[index];
    const StageSet back = line.back == StagedLine::kNoWayBack ? 0 : shown[line.back];
    const bool merges = back == stages && lines[line.back].style == line.style;
    if (merges && line.back < index) return;
    // Whether only flyers can use it is not known before its walk.
    const LineStyle style =
        line.style == LineStyle::Dotted && filter_.reachedBy(line) == 1 ? LineStyle::Solid : line.style;
    const float weight = std::max(line.weight, merges ? lines[line.back].weight : 0);
    addLine({line.start, merges || back == 0 ? overlay.farEnd(line) : line.end},
            weight >= 1 ? pixels * weight : kRejectedPixels, weight, line.arrow && stages > 1 && !merges, style,
            stageColour(stages, style_.palette));
  }

  /// `share` is its part of the width that crowding leaves.
  void addLine(const Segment& whole, float pixels, float share, bool arrow, LineStyle style, Colour colour) {
    const std::optional<Segment> kept = whole.between(style_.lowHeight, style_.cutHeight);
    if (!kept) return;
    if (style_.use == InkUse::Scene) {
      const std::optional<ScreenSegment> seen = view_.toScreen(*kept);
      const std::optional<ScreenSegment> inside = seen ? seen->within(Vec2(-4), view_.size + 4.0F) : std::nullopt;
      if (!inside) return;
      onScreen_.push_back({{inside->start * detail_, inside->end * detail_}, share});
    }
    ink_.strokes.push_back({kept->start, kept->end, pixels, arrow ? kArrowPixels : 0, dashesOf(style), colour});
  }

  void add(const Box& box) {
    if (!filter_.shows(box.mark)) return;
    if (box.onlyNear && glm::length(box.bounds.size()) * view_.pixelsPerUnitAt(box.bounds.centre()) < kPixelsOfNearBox)
      return;
    for (int corner = 0; corner < 8; ++corner) {
      for (const int axis : {1, 2, 4}) {
        if ((corner & axis) != 0) continue;
        addLine({cornerOf(box.bounds, corner), cornerOf(box.bounds, corner | axis)}, box.pixels,
                box.pixels / kUsualPixels, false, LineStyle::Solid, box.mark.colour);
      }
    }
  }

  void thinOut(std::size_t first, std::size_t last, float budget) {
    const std::span<const WeightedLine> lines = std::span(onScreen_).subspan(first, last - first);
    const std::vector<float> crowding = crowdingOf(lines, view_.size * detail_);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const float room = std::max(budget / std::max(crowding[index], 1e-6F), kThinnest);
      Stroke& stroke = ink_.strokes[first + index];
      stroke.pixels = std::min(stroke.pixels, room * lines[index].pixels) / detail_;
      stroke.arrow /= detail_;
    }
  }

  float shrinkOf(const Marker& marker) const {
    if (style_.use == InkUse::Drawing) return 1;
    const float least = style_.use == InkUse::Focus           ? kSmallestInFocus
                        : marker.shape >= MarkerShape::Person ? kSmallestIcon
                                                              : kSmallestMarker;
    return std::clamp(std::sqrt(view_.pixelsPerUnitAt(marker.position) / kScaleOfFullMarkers), least, 1.0F);
  }

  void add(const Marker& marker) {
    if (!shows(marker.position, marker.mark)) return;
    const float pixels = marker.pixels * shrinkOf(marker);
    ink_.dots.push_back({marker.position, marker.shape, pixels, marker.mark.colour});
    if (!marker.yaw) return;
    const Vec3 ahead =
        Frame::fromAngles({0, *marker.yaw, 0}).forward * (1.6F * pixels / view_.pixelsPerUnitAt(marker.position));
    ink_.strokes.push_back(
        {marker.position, marker.position + ahead, 1.2F, 0.45F * pixels, Vec2(0), marker.mark.colour});
  }

  Words wordsOf(const Label& label) const {
    const Words inPlace{label.position, label.text, label.mark.colour};
    if (!label.linkedFrom || view_.shows({label.position, label.position})) return inPlace;
    const std::optional<ScreenSegment> link = view_.toScreen(Segment{*label.linkedFrom, label.position});
    const auto inside = link ? link->within(Vec2(kEdgeLabelMargin), view_.size - kEdgeLabelMargin) : std::nullopt;
    return inside ? Words{view_.pointAt(inside->end), label.text + " …", label.mark.colour} : inPlace;
  }

  /// All rims of a colour come before its lines, so that no rim cuts through a neighbour.
  void addRims() {
    const auto hasRim = [this](const Stroke& stroke) { return rimOf(stroke.colour, style_.theme).has_value(); };
    if (std::ranges::none_of(ink_.strokes, hasRim)) return;
    const std::vector<Stroke> strokes = std::exchange(ink_.strokes, {});
    for (auto first = strokes.begin(); first != strokes.end();) {
      const auto last =
          std::find_if(first, strokes.end(), [&](const Stroke& each) { return each.colour != first->colour; });
      if (const std::optional<Colour> rim = rimOf(first->colour, style_.theme)) {
        for (Stroke stroke : std::span(first, last)) {
          stroke.pixels += std::min(stroke.pixels * 0.7F, 1.6F);
          stroke.colour = *rim;
          ink_.strokes.push_back(stroke);
        }
      }
      ink_.strokes.insert(ink_.strokes.end(), std::exchange(first, last), last);
    }
  }

  const InkStyle& style_;
  const OverlayFilter& filter_;
  const Projection& view_;
  /// A large picture spends some of its pixels on finer lines, or neighbours would run together into bars.
  float detail_ = std::sqrt(style_.magnification);
  Ink ink_;
  std::vector<WeightedLine> onScreen_;  ///< By stroke, for the scene.
  std::size_t rejectedStrokes_ = 0;     ///< They come first.
};

/// What is laid on top gets room for its words first.
void layOn(Ink& ink, const Ink& top) {
  ink.fills.insert(ink.fills.end(), top.fills.begin(), top.fills.end());
  ink.strokes.insert(ink.strokes.end(), top.strokes.begin(), top.strokes.end());
  ink.dots.insert(ink.dots.end(), top.dots.begin(), top.dots.end());
  ink.words.insert(ink.words.begin(), top.words.begin(), top.words.end());
}

}  // namespace

InkStyle InkStyle::ofScene(const Content& content) {
  const ViewStyle& style = content.style;
  return {InkUse::Scene,    content.filter,  style.palette,   content.theme,
          style.linkWeight, style.lowHeight, style.cutHeight, content.magnification};
}

Ink inkOf(const Overlay& overlay, const InkStyle& style, const Projection& view) {
  return Inker(style, view).take(overlay);
}

Ink foregroundInk(const Content& content, const Projection& view) {
  InkStyle style{InkUse::Focus, content.filter, content.style.palette, content.theme,
                 std::max(content.style.linkWeight, 1.0F)};
  Ink ink = content.focus ? inkOf(*content.focus, style, view) : Ink();
  style.use = InkUse::Drawing;
  for (const ShownDrawing& highlight : content.highlights) {
    style.filter = {highlight.position};
    if (highlight.overlay) layOn(ink, inkOf(*highlight.overlay, style, view));
  }
  if (content.showsKeys) {
    Ink keys = inkOf(keysInCorner(content.keys(), view), {.theme = content.theme}, view);
    for (Words& words : keys.words) words.givesWay = false;
    layOn(ink, keys);
  }
  if (content.axesAt) layOn(ink, inkOf(axesAt(*content.axesAt, view), {.theme = content.theme}, view));
  return ink;
}

bool SceneInk::update(const Content& content, const Projection& view) {
  const InkStyle style = InkStyle::ofScene(content);
  if (content.scene.overlay == overlay_ && style == style_ && view == view_) return false;
  overlay_ = content.scene.overlay;
  style_ = style;
  view_ = view;
  ink_ = overlay_ ? inkOf(*overlay_, style, view) : Ink();
  return true;
}

}  // namespace nodescope
