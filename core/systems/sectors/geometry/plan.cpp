#include "core/systems/sectors/geometry/plan.h"

namespace nodescope::sectors {
namespace {

/// A corner that sticks out or in by less than this is straight.
constexpr double kStraight = 0.03;

/// How far a corner sticks out between its neighbours.
double bulge(const Exact3& previous, const Exact3& corner, const Exact3& next) {
  return planeOfEdge(previous, next).distanceTo(corner);
}

bool welded(const Exact3& a, const Exact3& b) {
  const Exact2 apart(a - b);
  return glm::dot(apart, apart) <= kWeld * kWeld;
}

void dropStraightCorners(Winding& outline) {
  for (bool dropped = true; dropped;) {
    dropped = false;
    for (std::size_t corner = 0; corner < outline.size() && outline.size() >= 3;) {
      if (bulge(before(outline, corner), outline[corner], after(outline, corner)) >= kStraight) {
        ++corner;
        continue;
      }
      outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(corner));
      dropped = true;
    }
  }
}

/// For outlines with an edge so short that the corners on either side of it cannot be told apart.
std::optional<Union> unionByHull(Outline a, Outline b) {
  constexpr double kSpareArea = 0.05;
  const auto hasNick = [](Outline outline) {
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
      if (planDistance(outline[corner], after(outline, corner)) < 5 * kWeld) return true;
    }
    return false;
  };
  if (!hasNick(a) && !hasNick(b)) return std::nullopt;
  Winding points(a.begin(), a.end());
  points.insert(points.end(), b.begin(), b.end());
  Union both{hullOf(std::move(points))};
  Winding& hull = both.outline;
  if (a.empty() || b.empty() || std::abs(planArea(hull) - planArea(a) - planArea(b)) > kSpareArea) return std::nullopt;
  for (std::size_t corner = 0; corner < a.size(); ++corner) {
    const double share = partInside(b, a[corner], after(a, corner), -kOnCut).length();
    both.sharedLength = std::max(both.sharedLength, share * planDistance(a[corner], after(a, corner)));
  }
  hull = tidied(hull);
  return hull.empty() ? std::nullopt : std::optional(std::move(both));
}

}  // namespace

void Ring::keepBehind(const ExactPlane& plane, double tolerance) {
  const Side side = sideOf(*this, plane, tolerance);
  if (side == Side::Front) clear();
  if (side != Side::Both) return;
  Ring front;
  cutInTwo(Ring(*this), plane, tolerance, front, *this);
}

void Interval::keepWhere(double atZero, double slope, double least, double most) {
  if (std::abs(slope) < 1e-9) {
    if (atZero < least || atZero > most) high = low - 1;
    return;
  }
  const double a = (least - atZero) / slope;
  const double b = (most - atZero) / slope;
  low = std::max(low, std::min(a, b));
  high = std::min(high, std::max(a, b));
}

void subtract(Interval whole, std::span<Interval> holes, double shortest, std::vector<Interval>& left) {
  left.clear();
  std::ranges::sort(holes, {}, &Interval::low);
  for (const Interval& hole : holes) {
    const Interval piece{whole.low, std::min(hole.low, whole.high)};
    if (piece.length() > shortest) left.push_back(piece);
    whole.low = std::max(whole.low, hole.high);
  }
  if (whole.length() > shortest) left.push_back(whole);
}

void cutInTwo(Outline outline, const ExactPlane& plane, double tolerance, Ring& front, Ring& back) {
  front.clear();
  back.clear();
  double here = plane.distanceTo(outline[0]);
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const Exact3& point = outline[corner];
    const Exact3& next = after(outline, corner);
    const double there = plane.distanceTo(next);
    if (here >= -tolerance) front.add(point);
    if (here <= tolerance) back.add(point);
    if ((here > tolerance && there < -tolerance) || (here < -tolerance && there > tolerance)) {
      const Exact3 crossing = point + (next - point) * (here / (here - there));
      front.add(crossing);
      back.add(crossing);
    }
    here = there;
  }
}

double planArea(Outline outline) {
  double twice = 0;
  for (std::size_t corner = 2; corner < outline.size(); ++corner)
    twice += cross(outline[corner - 1] - outline[0], outline[corner] - outline[0]);
  return twice / 2;
}

Exact3 centreOf(Outline outline) {
  Exact3 sum{0};
  for (const Exact3& corner : outline) sum += corner;
  return sum / static_cast<double>(outline.size());
}

Bounds boundsAround(Outline outline) {
  Bounds bounds;
  for (const Exact3& corner : outline) bounds.add(Vec3(corner));
  return bounds;
}

bool containsInPlan(Outline outline, Exact2 point, double tolerance) {
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const Exact2 along(after(outline, corner) - outline[corner]);
    const double outside = cross(point - Exact2(outline[corner]), along);
    if (outside > 0 && outside * outside > tolerance * tolerance * glm::dot(along, along)) return false;
  }
  return true;
}

Exact3 nearestInPlan(Outline outline, const Exact3& point) {
  if (containsInPlan(outline, point, 0)) return point;
  Exact3 best = outline[0];
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const Exact3 candidate = nearestOnSegment(outline[corner], after(outline, corner), point);
    if (planDistance(candidate, point) < planDistance(best, point)) best = candidate;
  }
  return best;
}

Interval partInside(Outline outline, const Exact3& a, const Exact3& b, double depth) {
  Interval part{0, 1};
  for (std::size_t corner = 0; corner < outline.size() && part.length() > 0; ++corner) {
    const ExactPlane edge = planeOfEdge(outline[corner], after(outline, corner));
    part.keepWhere(edge.distanceTo(a), glm::dot(edge.normal, b - a), -1e18, -depth);
  }
  return part;
}

Winding tidied(Outline outline) {
  Winding tidy;
  tidy.reserve(outline.size());
  for (const Exact3& corner : outline) {
    if (tidy.empty() || !welded(tidy.back(), corner)) tidy.push_back(corner);
  }
  if (tidy.size() > 1 && welded(tidy.front(), tidy.back())) tidy.pop_back();
  dropStraightCorners(tidy);
  if (tidy.size() < 3 || planArea(tidy) < kWeld / 2 * glm::length(Vec2(boundsAround(tidy).size()))) tidy.clear();
  return tidy;
}

Winding hullOf(Winding points) {
  std::ranges::sort(points, {}, [](const Exact3& point) { return std::pair(point.x, point.y); });
  Winding hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t first = hull.size();
    for (const Exact3& point : points) {
      while (hull.size() >= first + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

std::optional<Union> convexUnion(Outline a, Outline b) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      if (!welded(a[i], after(b, j)) || !welded(after(a, i), b[j])) continue;
      if (bulge(before(a, i), a[i], b[(j + 2) % b.size()]) < -kStraight ||
          bulge(before(b, j), b[j], a[(i + 2) % a.size()]) < -kStraight) {
        return unionByHull(a, b);
      }
      Union both{{}, planDistance(a[i], b[j])};
      both.outline.reserve(a.size() + b.size() - 2);
      for (std::size_t step = 1; step < a.size(); ++step) both.outline.push_back(a[(i + step) % a.size()]);
      for (std::size_t step = 1; step < b.size(); ++step) both.outline.push_back(b[(j + step) % b.size()]);
      dropStraightCorners(both.outline);
      return both.outline.size() >= 3 ? std::optional(std::move(both)) : std::nullopt;
    }
  }
  return unionByHull(a, b);
}

}  // namespace nodescope::sectors
