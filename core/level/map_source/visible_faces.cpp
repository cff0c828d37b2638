#include "core/level/map_source/visible_faces.h"

#include <algorithm>
#include <functional>

#include "core/io/text.h"

namespace nodescope {
namespace {

using LeafVisitor = std::function<void(std::size_t leaf, const Winding& piece)>;

/// Cuts a polygon into the leaves that it touches on the side that `facing` points to.
void distribute(const BrushTree& tree, std::int32_t child, const Winding& winding, const Exact3& facing,
                const LeafVisitor& visit) {
  if (winding.size() < 3) return;
  while (child >= 0) {
    const BrushTree::Node& node = tree.nodes[child];
    const Side side = sideOf(winding, node.plane);
    if (side == Side::Both) {
      distribute(tree, node.children[0], clipBehind(winding, node.plane.flipped()), facing, visit);
      distribute(tree, node.children[1], clipBehind(winding, node.plane), facing, visit);
      return;
    }
    const bool front = side == Side::On ? glm::dot(facing, node.plane.normal) > 0 : side == Side::Front;
    child = node.children[front ? 0 : 1];
  }
  visit(BrushTree::leafIndex(child), winding);
}

bool isOpen(Contents contents) {
  return contents != Contents::Solid && contents != Contents::Sky;
}

/// Which open leaves touch each other.
class Adjacency {
 public:
  Adjacency(const BrushTree& tree, const Bounds& bounds) : neighbours(tree.leaves.size()), tree_(tree) {
    for (const auto& facet : ConvexSolid::fromBounds(bounds).facets) walls_.push_back(facet.plane);
    connect(tree.root);
  }

  std::vector<std::vector<std::size_t>> neighbours;

 private:
  void connect(std::int32_t child) {
    if (child < 0) return;
    const BrushTree::Node& node = tree_.nodes[child];
    Winding opening = windingOn(node.plane);
    for (const ExactPlane& wall : walls_) opening = clipBehind(opening, wall);
    distribute(tree_, node.children[0], opening, node.plane.normal, [&](std::size_t front, const Winding& piece) {
      if (!isOpen(tree_.leaves[front])) return;
      distribute(tree_, node.children[1], piece, -node.plane.normal, [&](std::size_t back, const Winding&) {
        if (!isOpen(tree_.leaves[back])) return;
        neighbours[front].push_back(back);
        neighbours[back].push_back(front);
      });
    });
    for (std::size_t half = 0; half < 2; ++half) {
      walls_.push_back(half == 0 ? node.plane.flipped() : node.plane);
      connect(node.children[half]);
      walls_.pop_back();
    }
  }

  const BrushTree& tree_;
  std::vector<ExactPlane> walls_;
};

std::size_t leafAt(const BrushTree& tree, const Exact3& point) {
  std::int32_t child = tree.root;
  while (child >= 0) child = tree.nodes[child].children[tree.nodes[child].plane.distanceTo(point) < 0 ? 1 : 0];
  return BrushTree::leafIndex(child);
}

}  // namespace

bool fillOutside(BrushTree& tree, const Bounds& bounds, std::span<const Vec3> insidePoints) {
  if (bounds.empty()) return false;
  const Adjacency adjacency(tree, bounds.grown(32));
  enum class Mark : std::uint8_t { Unreached, Outside, Inside };
  std::vector<Mark> marks(tree.leaves.size());
  const auto flood = [&](Vec3 from, Mark mark) {
    for (std::vector<std::size_t> pending{leafAt(tree, from)}; !pending.empty();) {
      const std::size_t leaf = pending.back();
      pending.pop_back();
      if (marks[leaf] != Mark::Unreached || !isOpen(tree.leaves[leaf])) continue;
      marks[leaf] = mark;
      pending.insert(pending.end(), adjacency.neighbours[leaf].begin(), adjacency.neighbours[leaf].end());
    }
  };
  flood(bounds.high + 16.0F, Mark::Outside);
  // A stray entity in the void stops a compiler. Here it need not, as long as most are inside.
  std::size_t outside = 0;
  for (const Vec3& point : insidePoints) {
    flood(point, Mark::Inside);
    outside += marks[leafAt(tree, point)] == Mark::Outside ? 1 : 0;
  }
  if (outside * 2 > insidePoints.size() || std::ranges::count(marks, Mark::Inside) == 0) return false;
  for (std::size_t leaf = 0; leaf < marks.size(); ++leaf) {
    if (marks[leaf] != Mark::Inside && isOpen(tree.leaves[leaf])) tree.leaves[leaf] = Contents::Solid;
  }
  return true;
}

void FaceCollector::add(std::span<const Brush> brushes, const BrushTree& pointHull) {
  for (const Brush& brush : brushes) {
    if (brush.kind == BrushKind::Origin || brush.kind == BrushKind::Clip || brush.kind == BrushKind::Hint) continue;
    const bool liquid =
        brush.kind == BrushKind::Water || brush.kind == BrushKind::Slime || brush.kind == BrushKind::Lava;
    for (const auto& facet : brush.solid.facets) {
      std::vector<Winding> seen;
      bool whole = true;
      distribute(pointHull, pointHull.root, facet.winding, facet.plane.normal,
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

void FaceCollector::addFace(const BrushSide& side, const Winding& winding) {
  const auto [entry, isNew] = textures_.emplace(lowerCase(side.texture), static_cast<std::uint32_t>(textures_.size()));
  if (isNew) geometry_.textures.push_back({side.texture, surfaceKindOf(side.texture)});
  geometry_.faces.push_back({static_cast<std::uint32_t>(geometry_.vertices.size()),
                             static_cast<std::uint32_t>(winding.size()), side.plane.normal, entry->second});
  for (const Exact3& point : winding) {
    const glm::dvec4 place(point, 1);
    geometry_.vertices.push_back(
        {point, Vec2(glm::dot(side.textureAxes[0], place), glm::dot(side.textureAxes[1], place))});
  }
}

}  // namespace nodescope
