#include "ui/editing/area_sketch.h"

#include <QString>

#include "core/model/overlay/palette.h"

namespace nodescope {
namespace {

/// Above the mesh's own drawing.
constexpr float kSketchLift = 4;

}  // namespace

std::array<AreaHandle, 8> handlesOf(const AreaCorners& corners) {
  std::array<AreaHandle, 8> handles;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    handles[index] = {kAreaCorners[index], raised(corners[index], kSketchLift)};
    handles[index + 4] = {kAreaSides[index], raised((corners[index] + corners[(index + 1) % 4]) / 2.0F, kSketchLift),
                          index % 2 == 0 ? Vec2{0, 1} : Vec2{1, 0}};
  }
  return handles;
}

AreaCut cutThrough(const AreaCorners& corners, Vec2 point, float grid) {
  const Vec2 low = corners[0];
  const Vec2 high = corners[2];
  const Vec2 toSide = glm::min(point - low, high - point);
  const int axis = toSide.y <= toSide.x ? 0 : 1;
  float at = std::round(point[axis] / grid) * grid;
  if (at <= low[axis] + 1 || at >= high[axis] - 1) at = std::round(point[axis]);
  const float share = (at - low[axis]) / std::max(high[axis] - low[axis], 1.0F);
  AreaCut cut{axis, glm::mix(corners[0], corners[axis == 0 ? 1 : 3], share),
              glm::mix(corners[axis == 0 ? 3 : 1], corners[2], share)};
  cut.start[axis] = cut.end[axis] = at;
  return cut;
}

void sketchArea(Overlay& overlay, const AreaCorners& corners, Colour colour, std::uint8_t fill) {
  Polygon face{{}, {faded(colour, fill)}};
  for (const Vec3 corner : corners) face.corners.push_back(raised(corner, kSketchLift));
  for (std::size_t side = 0; side < corners.size(); ++side)
    overlay.lines.push_back({face.corners[side], face.corners[(side + 1) % 4], 2, false, {colour}});
  overlay.polygons.push_back(std::move(face));
}

void sketchHandles(Overlay& overlay, const AreaCorners& corners) {
  for (const AreaHandle& handle : handlesOf(corners))
    overlay.markers.push_back({handle.position, MarkerShape::Square, 9, {colours::kText}});
}

void sketchCut(Overlay& overlay, const AreaCut& cut) {
  overlay.lines.push_back(
      {raised(cut.start, kSketchLift), raised(cut.end, kSketchLift), 3, false, {colours::kHighlight}});
}

void sketchNewArea(Overlay& overlay, Vec3 from, Vec3 to) {
  sketchArea(overlay, {from, {to.x, from.y, from.z}, {to.x, to.y, from.z}, {from.x, to.y, from.z}}, colours::kGood, 80);
  const Vec2 size = glm::abs(to - from);
  overlay.labels.push_back(
      {{to.x, to.y, from.z}, QString("%1 × %2").arg(size.x).arg(size.y).toStdString(), {colours::kText}});
}

}  // namespace nodescope
