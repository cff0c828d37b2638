#include "core/model/overlay/overlay.h"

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
  extend(stagedLines, other.stagedLines);
  extend(lines, other.lines);
  extend(boxes, other.boxes);
  extend(polygons, other.polygons);
  extend(markers, other.markers);
  extend(labels, other.labels);
}

std::uint32_t defaultLayers(const Overlay& overlay) {
  std::uint32_t bits = 0;
  for (std::size_t layer = 0; layer < overlay.layers.size(); ++layer) {
    if (overlay.layers[layer].shownAtFirst) bits |= 1U << layer;
  }
  return bits;
}

}  // namespace nodescope
