#include "core/level/map_source/visible_faces.h"

#include <algorithm>

#include "core/base/graph/breadth_first.h"
#include "core/base/io/text.h"
#include "core/level/map_source/tool_textures.h"

namespace nodescope {
namespace {

bool isOpen(Contents contents) {
  return contents != Contents::Solid && contents != Contents::Sky;
}

}  // namespace

std::vector<Vec3> pointsInside(const std::vector<Entity>& entities) {
  std::vector<Vec3> points;
  for (const Entity& entity : entities) {
    if (entity.has("origin") && !entity.brushModel()) points.push_back(raised(entity.origin(), 1));
  }
  return points;
}

bool fillOutside(CellTree& tree, const Bounds& bounds, std::span<const Vec3> insidePoints) {
  if (bounds.empty()) return false;
  std::vector<std::vector<std::size_t>> neighbours(tree.leaves.size());
  tree.forEachBorder(bounds.grown(32), [&](std::size_t front, std::size_t back, const Winding&, const Exact3&) {
    neighbours[front].push_back(back);
    neighbours[back].push_back(front);
  });
  enum class Mark : std::uint8_t { Unreached, Outside, Inside };
  std::vector<Mark> marks(tree.leaves.size());
  BreadthFirst search(tree.leaves.size());
  const auto openNeighbours = [&](std::uint32_t leaf, const auto& reach) {
    for (const std::size_t next : neighbours[leaf]) {
      if (isOpen(tree.leaves[next])) reach(next);
    }
  };
  const auto flood = [&](Vec3 from, Mark mark) {
    const std::size_t start = tree.leafAt(from);
    if (!isOpen(tree.leaves[start])) return;
    for (const std::uint32_t leaf : search.spread(start, openNeighbours)) marks[leaf] = mark;
  };
  flood(bounds.high + 16.0F, Mark::Outside);
  // A stray entity in the void stops a compiler. Here it need not, as long as most are inside.
  std::size_t outside = 0;
  for (const Vec3& point : insidePoints) {
    flood(point, Mark::Inside);
    outside += marks[tree.leafAt(point)] == Mark::Outside ? 1 : 0;
  }
  if (outside * 2 > insidePoints.size() || std::ranges::count(marks, Mark::Inside) == 0) return false;
  for (std::size_t leaf = 0; leaf < marks.size(); ++leaf) {
    if (marks[leaf] != Mark::Inside && isOpen(tree.leaves[leaf])) tree.leaves[leaf] = Contents::Solid;
  }
  return true;
}

void FaceCollector::add(std::span<const Brush> brushes, const CellTree& pointHull) {
  for (const Brush& brush : brushes) {
    if (brush.kind == BrushKind::Clip || brush.kind == BrushKind::Hint) continue;
    const bool liquid =
        brush.kind == BrushKind::Water || brush.kind == BrushKind::Slime || brush.kind == BrushKind::Lava;
    for (const auto& facet : brush.solid.facets) {
      std::vector<Winding> seen;
      bool whole = true;
      pointHull.distribute(pointHull.root, facet.winding, facet.plane.normal,
                           [&](std::size_t leaf, const Winding& piece) {
                             const Contents contents = pointHull.leaves[leaf];
                             const bool open = liquid ? contents == Contents::Empty : isOpen(contents);
                             if (open) seen.push_back(piece);
                             whole &= open;
                           });
      if (whole) seen = {facet.winding};
      for (const Winding& piece : seen) addFace(brush.sides[facet.tag], piece);
    }
  }
}

void FaceCollector::addFace(const TexturedSide& side, const Winding& winding) {
  const auto [entry, isNew] = textures_.emplace(lowerCase(side.texture), static_cast<std::uint32_t>(textures_.size()));
  if (isNew) geometry_.textures.push_back({side.texture, sourceSurfaceKind(side.texture)});
  geometry_.faces.push_back({static_cast<std::uint32_t>(geometry_.vertices.size()),
                             static_cast<std::uint32_t>(winding.size()), side.plane.normal, entry->second});
  for (const Exact3& point : winding) {
    const glm::dvec4 place(point, 1);
    geometry_.vertices.push_back(
        {point, Vec2(glm::dot(side.textureAxes[0], place), glm::dot(side.textureAxes[1], place))});
  }
}

}  // namespace nodescope
