#include "core/level/map_source/hull_compiler.h"

#include <algorithm>
#include <cmath>

#include "core/base/io/error.h"
#include "core/base/limits.h"
#include "core/level/map_source/hull_shape.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostNodes = 2'000'000;
constexpr std::size_t kSplittersTried = 24;

/// The part of a brush that lies in the cell being divided. Facets tagged kCut lie on the cell's own walls.
struct Fragment {
  ConvexSolid solid;
  Bounds bounds;
  Contents contents = Contents::Solid;

  bool fillsCell() const {
    return std::ranges::all_of(solid.facets, [](const auto& facet) { return facet.tag == ConvexSolid::kCut; });
  }
};

int axisOf(const Exact3& normal) {
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(normal[axis]) == 1) return axis;
  }
  return Plane::kSlanted;
}

int precedence(Contents contents) {
  return contents == Contents::Solid ? 3 : contents == Contents::Sky ? 2 : contents == Contents::Empty ? 0 : 1;
}

Contents pointContents(BrushKind kind) {
  switch (kind) {
    case BrushKind::Solid:
      return Contents::Solid;
    case BrushKind::Sky:
      return Contents::Sky;
    case BrushKind::Water:
      return Contents::Water;
    case BrushKind::Slime:
      return Contents::Slime;
    case BrushKind::Lava:
      return Contents::Lava;
    default:
      return Contents::Empty;
  }
}

/// A sweep that grazes an edge by less than 1/32 unit hits or misses by which of its two planes the tree tests first.
/// Compilers tend to divide along broad faces before narrow ones, so this does too.
void putBroadFacetsFirst(ConvexSolid& solid) {
  std::ranges::stable_sort(solid.facets, std::greater{}, [](const ConvexSolid::Facet& facet) {
    const Winding& corners = facet.winding;
    Exact3 twiceArea{0};
    for (std::size_t i = 2; i < corners.size(); ++i) {
      twiceArea += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return std::round(glm::length(twiceArea));
  });
}

class TreeBuilder {
 public:
  explicit TreeBuilder(const Progress& progress) : progress_(progress) {}

  CellTree build(std::vector<Fragment> fragments) && {
    tree_.root = divide(std::move(fragments), Contents::Empty, 0);
    return std::move(tree_);
  }

 private:
  static Side sideOf(const Fragment& fragment, const ExactPlane& plane, int axis) {
    if (axis == Plane::kSlanted) return fragment.solid.side(plane);
    // Bounds are floats, so they settle only the clear cases.
    if (fragment.bounds.low[axis] > plane.distance + 0.5) return Side::Front;
    if (fragment.bounds.high[axis] < plane.distance - 0.5) return Side::Back;
    return fragment.solid.side(plane);
  }

  /// Tries the next facet of a spread of fragments, and prefers an axial plane that halves the fragments and cuts few.
  static ExactPlane chooseSplitter(const std::vector<Fragment>& fragments) {
    std::vector<ExactPlane> planes;
    for (const Fragment& fragment : fragments) {
      const auto& facets = fragment.solid.facets;
      planes.push_back(std::ranges::find_if(facets, [](const auto& f) { return f.tag != ConvexSolid::kCut; })->plane);
    }
    const auto slanted = std::stable_partition(planes.begin(), planes.end(),
                                               [](const ExactPlane& p) { return axisOf(p.normal) != Plane::kSlanted; });
    if (slanted != planes.begin() && fragments.size() > 8) planes.erase(slanted, planes.end());

    ExactPlane best;
    int bestCost = std::numeric_limits<int>::max();
    const std::size_t tried = std::min(planes.size(), kSplittersTried);
    for (std::size_t i = 0; i < tried; ++i) {
      ExactPlane plane = planes[(i * planes.size() / tried + i % 5 * (planes.size() / tried / 5)) % planes.size()];
      const int axis = axisOf(plane.normal);
      if (axis != Plane::kSlanted && plane.normal[axis] < 0) plane = plane.flipped();
      std::array<int, 4> counts{};
      for (const Fragment& fragment : fragments) ++counts[static_cast<std::size_t>(sideOf(fragment, plane, axis))];
      const int cost = std::abs(counts[1] - counts[2]) + 4 * counts[3] + (axis == Plane::kSlanted ? 2 : 0);
      if (cost < bestCost) std::tie(best, bestCost) = std::pair(plane, cost);
    }
    return best;
  }

  std::int32_t divide(std::vector<Fragment> fragments, Contents fill, int depth) {
    for (const Fragment& fragment : fragments) {
      if (precedence(fragment.contents) > precedence(fill) && fragment.fillsCell()) fill = fragment.contents;
    }
    std::erase_if(fragments,
                  [&](const Fragment& fragment) { return precedence(fragment.contents) <= precedence(fill); });
    if (fragments.empty()) return tree_.addLeaf(fill);
    if (depth >= limits::kTreeDepth || tree_.nodes.size() >= kMostNodes) {
      refuse("the brushes are too intricate to compile; open the compiled .bsp instead");
    }
    progress_.report("Dividing", 0);

    const ExactPlane plane = chooseSplitter(fragments);
    const int axis = axisOf(plane.normal);
    std::array<std::vector<Fragment>, 2> halves;
    for (Fragment& fragment : fragments) {
      const Side side = sideOf(fragment, plane, axis);
      if (side == Side::Both) {
        for (std::size_t half = 0; half < 2; ++half) {
          ConvexSolid part = fragment.solid.behind(half == 0 ? plane.flipped() : plane);
          const Bounds bounds = part.bounds();
          if (!part.empty()) halves[half].push_back({std::move(part), bounds, fragment.contents});
        }
      } else if (side != Side::On) {
        for (auto& facet : fragment.solid.facets) {
          if (facet.tag != ConvexSolid::kCut && nodescope::sideOf(facet.winding, plane) == Side::On)
            facet.tag = ConvexSolid::kCut;
        }
        halves[side == Side::Front ? 0 : 1].push_back(std::move(fragment));
      }
    }
    fragments = {};
    const auto index = static_cast<std::int32_t>(tree_.nodes.size());
    tree_.nodes.push_back({plane});
    for (std::size_t half = 0; half < 2; ++half) {
      const std::int32_t child = divide(std::move(halves[half]), fill, depth + 1);
      tree_.nodes[index].children[half] = child;
    }
    return index;
  }

  const Progress& progress_;
  CellTree tree_;
};

HullRef storeSubtree(const CellTree& tree, std::int32_t child, std::vector<HullNode>& pool) {
  if (child < 0) return static_cast<HullRef>(tree.leaves[CellTree::leafIndex(child)]);
  const CellTree::Node& node = tree.nodes[child];
  const std::size_t index = pool.size();
  pool.push_back({{node.plane.normal, static_cast<float>(node.plane.distance), axisOf(node.plane.normal)}});
  const std::array children{storeSubtree(tree, node.children[0], pool), storeSubtree(tree, node.children[1], pool)};
  if (children[0] < 0 && children[0] == children[1]) {
    pool.pop_back();
    return children[0];
  }
  pool[index].children = children;
  return static_cast<HullRef>(index);
}

}  // namespace

HullRef storeHull(const CellTree& tree, std::vector<HullNode>& pool) {
  return storeSubtree(tree, tree.root, pool);
}

CellTree compileHull(std::span<const Brush> brushes, ClipHull hull, const Progress& progress) {
  const HullShape box(clipHullBox(hull));
  std::vector<Fragment> fragments;
  for (const Brush& brush : brushes) {
    progress.report("Growing", 0);
    Fragment fragment;
    if (hull == ClipHull::Point) {
      fragment = {brush.solid, {}, pointContents(brush.kind)};
    } else if ((brush.clipHulls >> static_cast<unsigned>(hull) & 1U) != 0) {
      const HullShape* own = brush.shapes[static_cast<std::size_t>(hull)].get();
      fragment.solid = (own != nullptr ? *own : box).grow(brush);
    }
    putBroadFacetsFirst(fragment.solid);
    fragment.bounds = fragment.solid.bounds();
    if (!fragment.solid.empty()) fragments.push_back(std::move(fragment));
  }
  return TreeBuilder(progress).build(std::move(fragments));
}

}  // namespace nodescope
