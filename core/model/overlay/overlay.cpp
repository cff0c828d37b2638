#include "core/model/overlay/overlay.h"

#include <algorithm>
#include <cassert>

namespace nodescope {

Bounds Overlay::bounds() const {
  Bounds all;
  for (const StagedLine& line : stagedLines) all.add(Bounds::between(line.start, line.end));
  for (const Line& line : lines) all.add(Bounds::between(line.start, line.end));
  for (const Box& box : boxes) all.add(box.bounds);
  for (const Marker& marker : markers) all.add(marker.position);
  for (const Polygon& polygon : polygons) {
    for (const Vec3& corner : polygon.corners) all.add(corner);
  }
  return all;
}

void Overlay::append(const Overlay& other) {
  const auto extend = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
  const auto first = static_cast<std::uint32_t>(stagedLines.size());
  for (StagedLine line : other.stagedLines) {
    if (line.back != StagedLine::kNoWayBack) line.back += first;
    stagedLines.push_back(line);
  }
  extend(lines, other.lines);
  extend(boxes, other.boxes);
  extend(polygons, other.polygons);
  extend(markers, other.markers);
  extend(labels, other.labels);
  extend(joins, other.joins);
  for (const LegendKey& key : other.keys) {
    if (std::ranges::count(keys, key) == 0) keys.push_back(key);
  }
}

LayerIndex Overlay::addLayer(Layer layer) {
  assert(layers.size() < kMostLayers);
  layers.push_back(std::move(layer));
  return static_cast<LayerIndex>(layers.size() - 1);
}

LayerIndex Overlay::layerWithId(std::string_view id) const {
  const auto found = std::ranges::find(layers, id, &Layer::id);
  return found == layers.end() ? kNoLayer : static_cast<LayerIndex>(found - layers.begin());
}

LayerSet defaultLayers(const Overlay& overlay) {
  LayerSet bits = 0;
  for (std::size_t layer = 0; layer < overlay.layers.size(); ++layer) {
    if (overlay.layers[layer].shownAtFirst) bits |= LayerSet{1} << layer;
  }
  return bits;
}

}  // namespace nodescope
