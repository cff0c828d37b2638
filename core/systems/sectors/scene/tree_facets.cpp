#include <deque>

#include "core/systems/sectors/scene/settings.h"
#include "core/systems/sectors/scene/sources.h"

namespace nodescope::sectors {
namespace {

enum class Fill : std::uint8_t { Open, Solid, Sky, Mixed };

ExactPlane exact(const Plane& plane) {
  return {plane.normal, plane.distance};
}

void spend(std::size_t& budget) {
  if (budget-- == 0) refuse("the collision trees are too intricate to find their surfaces");
}

/// Cuts a polygon by what lies just off one of its sides, and only where that changes.
class Sorter {
 public:
  struct Piece {
    Ring outline;
    Fill fill = Fill::Open;
  };

  Sorter(const Tree& tree, std::size_t& budget) : tree_(tree), budget_(budget) {}

  /// Valid until the next call.
  std::span<const Piece> sort(HullRef top, Outline outline, const Exact3& facing) {
    pieces_.clear();
    facing_ = facing;
    if (const Fill fill = descend(top, outline, 0); fill != Fill::Mixed) keep(outline, fill);
    return pieces_;
  }

 private:
  void keep(Outline outline, Fill fill) { pieces_.push_back({Ring(outline), fill}); }

  Fill descend(HullRef ref, Outline outline, std::size_t depth) {
    while (ref >= 0) {
      spend(budget_);
      const HullNode& node = tree_.nodes[ref];
      const ExactPlane plane = exact(node.plane);
      const Side side = sideOf(outline, plane, kOnCut);
      if (side == Side::Both) return divide(node, outline, depth);
      const bool front = side == Side::On ? glm::dot(facing_, plane.normal) > 0 : side == Side::Front;
      ref = node.children[front ? 0 : 1];
    }
    const auto contents = static_cast<Contents>(ref);
    return contents == Contents::Solid ? Fill::Solid : contents == Contents::Sky ? Fill::Sky : Fill::Open;
  }

  Fill divide(const HullNode& node, Outline outline, std::size_t depth) {
    if (halves_.size() <= depth) halves_.emplace_back();
    std::array<Ring, 2>& halves = halves_[depth];
    cutInTwo(outline, exact(node.plane), kOnCut, halves[0], halves[1]);
    const Fill front = descend(node.children[0], halves[0], depth + 1);
    const Fill back = descend(node.children[1], halves[1], depth + 1);
    if (front == back) return front;
    if (front != Fill::Mixed) keep(halves[0], front);
    if (back != Fill::Mixed) keep(halves[1], back);
    return Fill::Mixed;
  }

  Tree tree_;
  std::size_t& budget_;
  Exact3 facing_{0};
  std::vector<Piece> pieces_;
  std::deque<std::array<Ring, 2>> halves_;  ///< By depth: a deep tree would overflow the stack with them.
};

class BorderFinder {
 public:
  BorderFinder(const Tree& tree, std::size_t& budget, Soup& soup)
      : tree_(tree), budget_(budget), soup_(soup), fronts_(tree, budget), backs_(tree, budget) {}

  void find(const Bounds& bounds) { visit(tree_.root, bounds); }

 private:
  /// Upright and level planes only narrow `cell`, which is far cheaper than cutting by each of them.
  void visit(HullRef ref, const Bounds& cell) {
    if (ref < 0) return;
    spend(budget_);
    const HullNode& node = tree_.nodes[ref];
    addBorders(node, cell);
    for (std::size_t half = 0; half < 2; ++half) {
      Bounds part = cell;
      const int axis = node.plane.axis;
      if (axis >= Plane::kSlanted) {
        slanted_.push_back(half == 0 ? exact(node.plane).flipped() : exact(node.plane));
      } else if (half == 0) {
        part.low[axis] = std::max(part.low[axis], node.plane.distance);
      } else {
        part.high[axis] = std::min(part.high[axis], node.plane.distance);
      }
      if (glm::all(glm::lessThan(part.low, part.high))) visit(node.children[half], part);
      if (axis >= Plane::kSlanted) slanted_.pop_back();
    }
  }

  void makeDivider(const ExactPlane& plane, const Bounds& cell) {
    const Exact3 lean = glm::abs(plane.normal);
    const int axis = lean.x >= lean.y && lean.x >= lean.z ? 0 : lean.y >= lean.z ? 1 : 2;
    divider_.clear();
    if (lean[axis] < 0.5) return;
    const int u = (axis + (plane.normal[axis] > 0 ? 1 : 2)) % 3;
    const int v = 3 - axis - u;
    for (const unsigned corner : {0U, 1U, 3U, 2U}) {
      Exact3 point{0};
      point[u] = (corner & 1U) != 0 ? cell.high[u] : cell.low[u];
      point[v] = (corner & 2U) != 0 ? cell.high[v] : cell.low[v];
      point[axis] = -plane.distanceTo(point) / plane.normal[axis];
      divider_.add(point);
    }
    Exact3 along{0};
    along[axis] = 1;
    divider_.keepBehind({along, cell.high[axis]});
    divider_.keepBehind({-along, -cell.low[axis]});
    for (const ExactPlane& wall : slanted_) divider_.keepBehind(wall);
  }

  void addBorders(const HullNode& node, const Bounds& cell) {
    const Exact3 normal = node.plane.normal;
    makeDivider(exact(node.plane), cell);
    if (divider_.size() < 3) return;
    for (const Sorter::Piece& front : fronts_.sort(node.children[0], divider_, normal)) {
      for (const Sorter::Piece& back : backs_.sort(node.children[1], front.outline, -normal)) {
        if ((front.fill == Fill::Open) == (back.fill == Fill::Open)) continue;
        const FacetKind kind =
            front.fill == Fill::Sky || back.fill == Fill::Sky ? FacetKind::Barrier : FacetKind::Solid;
        if (front.fill == Fill::Open) {
          soup_.add(back.outline, normal, kind);
        } else {
          reversed_.assign(std::reverse_iterator(back.outline.end()), std::reverse_iterator(back.outline.begin()));
          soup_.add(reversed_, -normal, kind);
        }
      }
    }
  }

  Tree tree_;
  std::size_t& budget_;
  Soup& soup_;
  Sorter fronts_;
  Sorter backs_;
  std::vector<ExactPlane> slanted_;
  Ring divider_;
  Winding reversed_;
};

class ClipFinder {
 public:
  ClipFinder(const Tree& tree, std::size_t& budget, const Soup& soup)
      : budget_(budget), tree_(tree), sorter_(tree, budget), seen_(soup) {}

  void addWallsOver(Outline floor, Soup& walls) {
    Ring slice;
    for (const Exact3& corner : floor) slice.add(above(corner, kLift));
    const auto pieces = sorter_.sort(tree_.root, slice, {0, 0, 1});
    if (pieces.size() < 2) return;
    for (const Sorter::Piece& piece : pieces) {
      if (piece.fill != Fill::Open) continue;
      for (std::size_t corner = 0; corner < piece.outline.size(); ++corner)
        tryEdge(piece.outline[corner], after(piece.outline, corner), walls);
    }
  }

 private:
  static constexpr double kHalfWidth = 16;
  static constexpr double kHalfHeight = 18;
  /// Of the hull's centre, so that it clears a step.
  static constexpr double kLift = kHalfHeight + 19;
  /// Compilers grow slanted walls a little too far, and a clip this close to a wall changes nothing.
  static constexpr float kSlack = 5;

  bool isUnexplained(const Exact3& a, const Exact3& b) const {
    const Vec3 half(kHalfWidth + kSlack, kHalfWidth + kSlack, kHalfHeight + 0.5);
    const int samples = std::min(1 + static_cast<int>(planDistance(a, b) / 48), 64);
    for (int sample = 0; sample < samples; ++sample) {
      const Vec3 centre = glm::mix(a, b, (sample + 0.5) / samples);
      if (!seen_.touches({centre - half, centre + half})) return true;
    }
    return false;
  }

  /// Adds the parts of `start + along * t` that are in solid, in order.
  void findSolid(HullRef ref, const Exact3& start, const Exact3& along, Interval part) {
    while (ref >= 0) {
      spend(budget_);
      const HullNode& node = tree_.nodes[ref];
      const double first = exact(node.plane).distanceTo(start + along * part.low);
      const double last = exact(node.plane).distanceTo(start + along * part.high);
      if ((first < 0) != (last < 0)) {
        const double crossing = part.low + part.length() * first / (first - last);
        findSolid(childAt(node, static_cast<float>(first)), start, along, {part.low, crossing});
        part.low = crossing;
      }
      ref = childAt(node, static_cast<float>(last));
    }
    if (static_cast<Contents>(ref) != Contents::Solid) return;
    if (solid_.empty() || part.low > solid_.back().high + kWeld) solid_.push_back(part);
    solid_.back().high = part.high;
  }

  void tryEdge(const Exact3& a, const Exact3& b, Soup& walls) {
    const double length = planDistance(a, b);
    if (length < 1) return;
    const Exact3 out = planeOfEdge(a, b).normal;
    const Exact3 along = (b - a) / length;
    const auto at = [&](double distance) { return a + along * distance; };
    // A square wall has grown at both ends. A slanted one is met by the box's corner, and has only moved.
    const bool square = std::max(std::abs(out.x), std::abs(out.y)) > 0.9999;
    const double overhang = square ? kHalfWidth : 0;
    const Exact3 shift = (square ? out : glm::sign(out)) * kHalfWidth;
    solid_.clear();
    findSolid(tree_.root, a + out * 0.25, along, {-2 * overhang, length + 2 * overhang});
    for (const Interval& solid : solid_) {
      const Interval met{std::max(solid.low, 0.0), std::min(solid.high, length)};
      const Interval real{solid.low + overhang, solid.high - overhang};
      if (met.length() < 1 || real.length() < 0.5 || !isUnexplained(at(met.low), at(met.high))) continue;
      const Exact3 middle = at((met.low + met.high) / 2);
      const Sweep hit = tree_.sweep(middle - out * 0.25, middle + out * 0.25);
      if (hit.startSolid || std::abs(hit.normal.z) > 0.7F) continue;
      const Exact3 start = at(real.low) + shift;
      const Exact3 end = at(real.high) + shift;
      walls.add(std::array{above(end, -kLift), above(start, -kLift), above(start, kLift), above(end, kLift)}, -out,
                FacetKind::Barrier);
    }
  }

  std::size_t& budget_;
  std::vector<Interval> solid_;
  Tree tree_;
  Sorter sorter_;
  Collider seen_;
};

}  // namespace

void addTreeFacets(const Tree& tree, const Bounds& bounds, std::size_t& budget, Soup& soup) {
  BorderFinder(tree, budget, soup).find(bounds.grown(8));
}

void addClipWalls(const Tree& crouching, std::size_t& budget, Soup& soup) {
  ClipFinder finder(crouching, budget, soup);
  Soup walls;
  for (const Facet& facet : soup.facets) {
    if (facet.kind == FacetKind::Solid && facet.plane.normal.z > 0.7) finder.addWallsOver(soup.outlineOf(facet), walls);
  }
  for (const Facet& wall : walls.facets) soup.add(walls.outlineOf(wall), wall.plane.normal, wall.kind);
}

}  // namespace nodescope::sectors
