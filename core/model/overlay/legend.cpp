#include "core/model/overlay/legend.h"

#include <algorithm>
#include <bit>
#include <set>
#include <span>

namespace nodescope {
namespace {

using Counts = std::array<std::size_t, kMostLayers>;

/// Counts what is seen on each layer. A thing may be drawn with several primitives, and counts once.
class Census {
 public:
  Census(const Overlay& overlay, const OverlayFilter& filter, const PicturedPart& part) : filter_(filter), part_(part) {
    for (const StagedLine& line : overlay.stagedLines) {
      used_ |= line.kinds;
      if (filter.stagesOf(line) != 0 && holds({line.start, line.end})) add(lines_, filter.layersOf(line));
    }
    countLines(overlay.lines);
    for (const Marker& marker : overlay.markers) offer(markers_, marker.mark, {marker.position, marker.position});
    for (const Box& box : overlay.boxes) offer(boxes_, box.mark, {box.bounds.low, box.bounds.high});
    for (const Label& label : overlay.labels) {
      if (!label.onlyInFocus) offer(labels_, label.mark, {label.position, label.position});
    }
    std::set<std::pair<Item, LayerIndex>> counted;
    for (const Polygon& polygon : overlay.polygons) {
      const Mark& mark = polygon.mark;
      const std::pair key(mark.item, mark.layer);
      if (polygon.corners.empty() || (mark.item && counted.contains(key))) continue;
      if (offer(polygons_, mark, {polygon.corners.front(), polygon.corners[polygon.corners.size() / 2]}))
        counted.insert(key);
    }
  }

  bool isUsed(LayerIndex layer) const { return (used_ & setOf(layer)) != 0; }

  std::size_t countOf(LayerIndex index, const Layer& layer) const {
    if (!layer.shape || layer.countsLines) return lines_[index];
    if (layer.shape == MarkerShape::Text) return labels_[index];
    for (const Counts* counts : {&markers_, &polygons_, &boxes_}) {
      if ((*counts)[index] > 0) return (*counts)[index];
    }
    return 0;
  }

 private:
  static void add(Counts& counts, LayerSet layers) {
    for (; layers != 0; layers &= layers - 1) ++counts[static_cast<std::size_t>(std::countr_zero(layers))];
  }

  bool holds(const Segment& segment) const {
    const std::optional<Segment> kept = segment.between(part_.lowHeight, part_.cutHeight);
    if (!kept || !part_.view) return kept.has_value();
    const std::optional<ScreenSegment> seen = part_.view->toScreen(*kept);
    return seen && seen->within(Vec2(0), part_.view->size);
  }

  bool offer(Counts& counts, const Mark& mark, const Segment& where) {
    used_ |= mark.layers();
    const bool seen = filter_.shows(mark) && holds(where);
    if (seen) add(counts, mark.layers());
    return seen;
  }

  /// Lines that follow each other are one thing if they have the same item, or have none and join up.
  void countLines(std::span<const Line> lines) {
    bool counted = false;
    const Line* previous = nullptr;
    for (const Line& line : lines) {
      const bool continues = previous != nullptr && previous->mark.layer == line.mark.layer &&
                             previous->mark.item == line.mark.item && (line.mark.item || previous->end == line.start);
      counted = (continues && counted) || offer(lines_, line.mark, {line.start, line.end});
      previous = &line;
    }
  }

  const OverlayFilter& filter_;
  const PicturedPart& part_;
  LayerSet used_ = 0;
  Counts lines_{};
  Counts markers_{};
  Counts polygons_{};
  Counts boxes_{};
  Counts labels_{};
};

/// The stages that show on the lines of a stage's or an outcome's row.
StageSet stagesOfRow(LayerIndex layer, const OverlayFilter& filter) {
  if (layer < kStageCount) return static_cast<StageSet>(setOf(layer));
  const StageSet reached = layer == kFinalLayer ? kAllStages : layer == kRejectedLateLayer ? 3 : 1;
  return static_cast<StageSet>(reached & (filter.alone < kStageCount ? setOf(filter.alone) : filter.layers));
}

LegendEntry entryOf(const Overlay& overlay, LayerIndex index, const OverlayFilter& filter, Palette palette) {
  const Layer& layer = overlay.layers[index];
  LegendEntry entry{index,       filter.position < layer.titleFrom ? layer.earlyTitle : layer.title,
                    0,           layer.colour,
                    layer.shape, layer.style};
  if (layer.role == LayerRole::Stage || (layer.role == LayerRole::Outcome && index != kRejectedLayer)) {
    const StageSet stages = stagesOfRow(index, filter);
    entry.colour = stages != 0 ? stageColour(stages, palette) : colours::kMuted;
  }
  if (layer.role == LayerRole::Outcome && filter.hulls != ~0U) {
    if (index == kFinalLayer) entry.title = "Final, for this hull";
    if (index == kRejectedEarlyLayer) entry.title = "Not for this hull";
  }
  return entry;
}

}  // namespace

std::vector<LegendEntry> layerRowsOf(const Overlay& overlay, const OverlayFilter& filter, Palette palette,
                                     const PicturedPart& part) {
  const Census census(overlay, filter, part);
  std::vector<LegendEntry> rows;
  for (LayerIndex index = 0; std::size_t{index} < overlay.layers.size(); ++index) {
    const Layer& layer = overlay.layers[index];
    const bool optional = layer.role == LayerRole::Kind || layer.role == LayerRole::Colouring;
    if (layer.role == LayerRole::Unlisted || (optional && !census.isUsed(index))) continue;
    rows.push_back(entryOf(overlay, index, filter, palette));
    rows.back().count = census.countOf(index, layer);
  }
  std::ranges::stable_sort(rows, {}, [&](const LegendEntry& row) {
    const Layer& layer = overlay.layers[row.layer];
    return std::pair(layer.role != LayerRole::Colouring, layer.parent == kNoLayer ? row.layer : layer.parent);
  });
  return rows;
}

std::vector<LegendEntry> legendOf(const Overlay& overlay, const OverlayFilter& filter, Palette palette,
                                  const PicturedPart& part) {
  const std::vector<LegendEntry> rows = layerRowsOf(overlay, filter, palette, part);
  std::vector<LegendEntry> legend;
  for (const LegendEntry& row : rows) {
    const Layer& layer = overlay.layers[row.layer];
    const bool hasKinds = std::ranges::any_of(rows, [&](const LegendEntry& each) {
      return overlay.layers[each.layer].parent == row.layer && each.count > 0;
    });
    if (row.count == 0 || hasKinds || layer.role == LayerRole::Stage || row.shape == MarkerShape::Text) continue;
    const auto same = std::ranges::find(legend, row.colour, &LegendEntry::colour);
    if (layer.role != LayerRole::Outcome || same == legend.end()) {
      legend.push_back(row);
      continue;
    }
    // With a stage switched off, outcomes share a colour, and that is named after the last stage in it.
    const auto lastStage = static_cast<std::size_t>(std::bit_width(stagesOfRow(row.layer, filter)) - 1);
    const bool includesFinal = same->layer == kFinalLayer;
    same->title =
        includesFinal ? overlay.layers[lastStage].title : entryOf(overlay, kRejectedLayer, filter, palette).title;
    same->count += row.count;
  }
  return legend;
}

}  // namespace nodescope
