#include "render/picture/sight_lines.h"

#include <algorithm>
#include <utility>

#include "core/level/collision/tree_sweep.h"

namespace nodescope {
namespace {

constexpr float kPieceLength = 4;
constexpr int kMostPieces = 256;

template <class AnyLine, class Sees>
void keepSeenParts(std::vector<AnyLine>& lines, const Sees& sees) {
  std::vector<AnyLine> parts;
  for (const AnyLine& line : lines) {
    const int pieces = std::clamp(static_cast<int>(glm::distance(line.start, line.end) / kPieceLength), 1, kMostPieces);
    const Vec3 stride = (line.end - line.start) / static_cast<float>(pieces);
    bool open = false;
    for (int piece = 0; piece < pieces; ++piece) {
      const Vec3 start = line.start + stride * static_cast<float>(piece);
      const bool wasOpen = std::exchange(open, sees(start + stride * 0.5F));
      if (!open) continue;
      if (!wasOpen) parts.emplace_back(line).start = start;
      parts.back().end = start + stride;
      parts.back().arrow = line.arrow && piece + 1 == pieces;
    }
  }
  lines = std::move(parts);
}

}  // namespace

Overlay seenFrom(Vec3 eye, const Level& level, Overlay overlay) {
  const Tree world{level.hullNodes.data(), level.models[0].root(ClipHull::Point)};
  if (world.contentsAt(eye) == Contents::Solid || !level.models[0].bounds.contains(eye)) return overlay;
  const auto sees = [&](Vec3 point) { return world.sweep(eye, raised(point, 1)).fraction == 1; };
  for (StagedLine& line : overlay.stagedLines) line.back = StagedLine::kNoWayBack;
  keepSeenParts(overlay.stagedLines, sees);
  keepSeenParts(overlay.lines, sees);
  std::erase_if(overlay.markers, [&](const Marker& marker) { return !sees(marker.position); });
  std::erase_if(overlay.labels, [&](const Label& label) { return !sees(label.position); });
  std::erase_if(overlay.boxes, [&](const Box& box) { return !sees(box.bounds.centre()); });
  return overlay;
}

}  // namespace nodescope
