#include "render/picture/framing.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "core/model/overlay/item_set.h"
#include "core/model/overlay/projection.h"

namespace nodescope {
namespace {

constexpr float kRoomAroundNodes = 128;
constexpr Vec3 kRoomAroundDrawings{256, 256, 48};
constexpr float kRoomAroundWalks = 16;
/// Enough of what stops a walk stays to be recognised.
constexpr float kRoomAboveWalks = 40;

void addCorners(const Bounds& bounds, std::vector<Vec3>& points) {
  for (int corner = 0; corner < 8; ++corner) points.push_back(cornerOf(bounds, corner));
}

/// Where a walker stands when its drawing has ended; empty if the drawing is no walk.
Bounds lastHullOf(const Drawing& drawing) {
  const OverlayFilter atEnd{static_cast<PlaybackPosition>(drawing.steps.size())};
  Bounds hull;
  for (const Box& box : drawing.overlay.boxes) {
    if (box.mark.from > 0 && atEnd.shows(box.mark)) hull.add(box.bounds);
  }
  return hull;
}

}  // namespace

std::vector<Vec3> outlineOfWhole(const NavigationSystem& system) {
  constexpr std::size_t kLeastMarkers = 8;
  const Overlay& overlay = system.overlay();
  const Bounds extent = system.extent();
  const OverlayFilter first{.layers = defaultLayers(overlay)};
  const LayerIndex monsters = overlay.layerWithId("monsters");
  std::vector<Vec3> points;
  std::size_t inExtent = 0;
  for (const Marker& marker : overlay.markers) {
    const bool inside = extent.contains(marker.position);
    inExtent += inside ? 1 : 0;
    if (inside || (monsters != kNoLayer && marker.mark.layer == monsters && first.shows(marker.mark)))
      addCorners(Bounds{marker.position, marker.position}.grown(kRoomAroundNodes), points);
  }
  // Areas have no markers, so those say too little of a mesh.
  const bool hasAreas = std::ranges::any_of(
      overlay.polygons, [](const Polygon& polygon) { return polygon.mark.item.kind != ItemKind::Object; });
  if (inExtent < kLeastMarkers || hasAreas) addCorners(extent, points);
  return points;
}

CloseUp closeUpOf(const Bounds& bounds) {
  CloseUp closeUp;
  if (bounds.empty()) return closeUp;
  closeUp.cutHeight = bounds.high.z + kRoomAroundDrawings.z;
  addCorners({bounds.low - kRoomAroundDrawings, bounds.high + kRoomAroundDrawings}, closeUp.outline);
  return closeUp;
}

CloseUp closeUpOf(const Answer& answer) {
  const Bounds hull = lastHullOf(answer.drawing);
  if (hull.empty() || answer.path.empty()) return closeUpOf(answer.drawing.overlay.bounds());

  CloseUp closeUp;
  addCorners(hull.grown(kRoomAroundWalks), closeUp.outline);
  closeUp.cutHeight = hull.high.z + kRoomAboveWalks;
  const auto add = [&](Vec3 point) {
    addCorners(Bounds{point, point}.grown(kRoomAroundWalks), closeUp.outline);
    closeUp.cutHeight = std::max(closeUp.cutHeight, point.z + kRoomAboveWalks);
  };
  std::ranges::for_each(answer.path, add);
  // The link's far end is worth half of the picture at most.
  const Vec3 start = answer.path.front();
  const float reach = 2 * glm::distance(start, answer.path.back()) + glm::length(Vec2(hull.size()));
  Vec3 farthest = start;
  for (const Marker& marker : answer.drawing.overlay.markers) {
    if (glm::distance(start, marker.position) <= reach) add(marker.position);
    if (glm::distance(start, marker.position) > glm::distance(start, farthest)) farthest = marker.position;
  }
  // It then runs from left to right.
  closeUp.yaw = glm::degrees(std::atan2(farthest.y - start.y, farthest.x - start.x)) + 90;
  return closeUp;
}

Overlay withMonstersUnder(float cutHeight, Overlay overlay) {
  const LayerIndex monsters = overlay.layerWithId("monsters");
  ItemSet lowered;
  for (Marker& marker : overlay.markers) {
    if (monsters == kNoLayer || marker.mark.layer != monsters || marker.position.z <= cutHeight) continue;
    marker.position.z = cutHeight;
    lowered.insert(marker.mark.item);
  }
  for (Label& label : overlay.labels) {
    if (lowered.contains(label.mark.item)) label.position.z = cutHeight;
  }
  return overlay;
}

}  // namespace nodescope
