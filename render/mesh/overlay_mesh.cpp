#include "render/mesh/overlay_mesh.h"

#include "render/plan/look.h"
#include "render/plan/overlay_painter.h"

namespace nodescope {
namespace {

void addLines(const Overlay& overlay, std::vector<LineVertex>& lines) {
  lines.reserve(overlay.stagedLines.size() + overlay.lines.size());
  for (std::uint32_t stage = 0; stage < kStageCount; ++stage) {
    const float pixels = stage == 0 ? look::kFirstStageWidth : look::kLaterStageWidth;
    for (const StagedLine& line : overlay.stagedLines) {
      if (line.reached[stage] == kNever) continue;
      const PackedMark mark{line.reached, line.hulls, {}, kNoLayer, stage, line.arrow && stage > 0};
      lines.push_back({line.start, line.end, pixels, mark});
    }
  }
  const auto add = [&](const Line& line) {
    lines.push_back({line.start, line.end, line.pixels, pack(line.mark, LineVariant::Plain, line.arrow)});
  };
  for (const Line& line : overlay.lines) add(line);
  for (const Box& box : overlay.boxes) {
    for (const Line& edge : edgesOf(box)) add(edge);
  }
}

}  // namespace

OverlayMesh buildOverlayMesh(const Overlay& overlay) {
  OverlayMesh mesh;
  for (const Polygon& polygon : overlay.polygons) {
    for (std::size_t last = 2; last < polygon.corners.size(); ++last) {
      for (const Vec3& corner : {polygon.corners[0], polygon.corners[last - 1], polygon.corners[last]}) {
        mesh.triangles.push_back({corner, pack(polygon.mark)});
      }
    }
  }
  addLines(overlay, mesh.lines);
  for (const Marker& marker : overlay.markers) {
    mesh.sprites.push_back({marker.position, Vec2(0), Vec2(marker.pixels), Vec2(0), pack(marker.mark, marker.shape)});
  }
  return mesh;
}

}  // namespace nodescope
