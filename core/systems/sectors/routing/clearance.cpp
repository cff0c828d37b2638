#include "core/systems/sectors/routing/clearance.h"

#include <numbers>

namespace nodescope::sectors {
namespace {

/// The shares of a segment that are within `radius` of another.
Interval nearPart(const Exact3& a, const Exact3& b, const Exact3& start, const Exact3& end, double radius) {
  const Exact2 along(b - a);
  const double length = planDistance(start, end);
  const Exact2 forward = Exact2(end - start) / length;
  const Exact2 offset(a - start);
  Interval near{0, 1};
  near.keepWhere(cross(forward, offset), cross(forward, along), -radius, radius);
  if (near.length() <= 0) return near;
  near.keepWhere(glm::dot(forward, offset), glm::dot(forward, along), 0, length);
  if (near.length() <= 0) near = {1, 0};
  const double square = glm::dot(along, along);
  for (const Exact3& tip : {start, end}) {
    const Exact2 toTip(tip - a);
    const double middle = glm::dot(toTip, along) / square;
    const double spare = middle * middle + (radius * radius - glm::dot(toTip, toTip)) / square;
    if (spare <= 0) continue;
    const Interval disc{std::max(middle - std::sqrt(spare), 0.0), std::min(middle + std::sqrt(spare), 1.0)};
    if (disc.length() > 0) near = {std::min(near.low, disc.low), std::max(near.high, disc.high)};
  }
  return near;
}

}  // namespace

Clearance::Clearance(const SectorMap& map, const Actor& actor)
    : map_(map),
      actor_(actor),
      // A little less, so that a door as wide as the actor lets it through.
      radius_(std::max(actor.radius - kWeld, 0.0)),
      storey_(std::min(map.settings.step + 12, map.settings.crawlHeadroom - 1)),
      pinches_(map.sectors.size()),
      corners_(map.sectors.size()) {
  if (radius_ == 0) return;
  const auto standsIn = [&](SectorIndex sector) { return actor.standsOn(map.sectors[sector].ground.footing); };
  for (const Wall& wall : map.walls) {
    if (standsIn(wall.sector)) walls_.push_back({wall.start, wall.end});
  }
  for (const Link& link : map.links) {
    if (link.portal && standsIn(link.from) && !mayUse(link)) walls_.push_back({link.portal->right, link.portal->left});
  }
  grid_ = gridOf(walls_, [](const Segment& wall) { return Bounds::between(wall.start, wall.end); });
  sectorGrid_ = gridOf(map.sectors, [&](const Sector& sector) {
    Bounds box;
    for (const PatchIndex patch : sector.patches) box.add(boundsAround(map.patches[patch].outline));
    return box;
  });
  findPinches();
}

bool Clearance::mayUse(const Link& link) const {
  return actor_.can(link.kind) && actor_.standsOn(map_.sectors[link.from].ground.footing) &&
         actor_.standsOn(map_.sectors[link.to].ground.footing);
}

Bounds Clearance::around(const Bounds& box, double reach) const {
  const Vec3 margin(reach, reach, storey_);
  return {box.low - margin, box.high + margin};
}

void Clearance::findPinches() {
  for (const Segment& wall : walls_) {
    // Walls run round the ground head to tail, so their starts are all the corners there are.
    const Exact3& corner = wall.start;
    const ExactPlane own = planeOfEdge(wall.start, wall.end);
    sectorGrid_.touching(around({corner, corner}, radius_),
                         [&](SectorIndex sector) { corners_[sector].push_back(corner); });
    grid_.touching(around({corner, corner}, 2 * radius_), [&](std::uint32_t index) {
      const Segment& other = walls_[index];
      // The corner must be on the other's open side, and its own wall must not lead nearer.
      if (cross(other.end - other.start, corner - other.start) <= 0) return;
      const Exact3 nearest = nearestOnSegment(other.start, other.end, corner);
      const double gap = planDistance(nearest, corner);
      if (gap < 1 || gap >= 2 * radius_ || std::abs(nearest.z - corner.z) > storey_) return;
      if (cross(own.normal, nearest - corner) <= kWeld) addPinch({corner, nearest});
    });
  }
}

void Clearance::addPinch(const Segment& pinch) {
  sectorGrid_.touching(around(Bounds::between(pinch.start, pinch.end), 0), [&](SectorIndex sector) {
    const Interval inside = partInside(map_.sectors[sector].outline, pinch.start, pinch.end, -kOnCut);
    if (inside.length() * planDistance(pinch.start, pinch.end) < kWeld) return;
    const Exact3 middle = glm::mix(pinch.start, pinch.end, (inside.low + inside.high) / 2);
    if (std::abs(map_.onGround(sector, middle).z - middle.z) <= storey_) pinches_[sector].push_back(pinch);
  });
}

bool Clearance::isPinched(SectorIndex sector, const Exact3& a, const Exact3& b) const {
  return std::ranges::any_of(pinches_[sector], [&](const Segment& pinch) {
    const Exact2 along(pinch.end - pinch.start);
    const double first = cross(along, a - pinch.start);
    const double last = cross(along, b - pinch.start);
    if (first * last >= 0) return false;
    const Exact3 crossing = glm::mix(a, b, first / (first - last));
    return planDistance(nearestOnSegment(pinch.start, pinch.end, crossing), crossing) < radius_;
  });
}

void Clearance::findOpenings(const Portal& portal, std::vector<Interval>& openings) const {
  std::vector<Interval> closed;
  grid_.touching(around(Bounds::between(portal.right, portal.left), radius_), [&](std::uint32_t index) {
    const Segment& wall = walls_[index];
    const Interval near = nearPart(portal.right, portal.left, wall.start, wall.end, radius_);
    if (near.length() <= 0) return;
    const Exact3 middle = glm::mix(portal.right, portal.left, (near.low + near.high) / 2);
    if (std::abs(nearestOnSegment(wall.start, wall.end, middle).z - middle.z) <= storey_) closed.push_back(near);
  });
  subtract({0, 1}, closed, 1e-6, openings);
}

std::optional<Spot> Clearance::fit(const Spot& wanted) const {
  std::optional<Spot> spot = wanted;
  for (int push = 0; push < 5 && spot; ++push) {
    const Exact3 point = spot->point;
    if (!actor_.standsOn(map_.sectors[spot->sector].ground.footing)) break;
    double least = radius_;
    Exact3 away{0};
    grid_.touching(around({point, point}, radius_), [&](std::uint32_t index) {
      const Segment& wall = walls_[index];
      const Exact3 nearest = nearestOnSegment(wall.start, wall.end, point);
      const double distance = planDistance(nearest, point);
      if (distance >= least || std::abs(nearest.z - point.z) > storey_) return;
      least = distance;
      away =
          distance > kWeld ? Exact3(Exact2(point - nearest) / distance, 0) : -planeOfEdge(wall.start, wall.end).normal;
    });
    if (least == radius_) return spot;
    spot = map_.groundAt(point + away * (radius_ - least + kWeld / 2), storey_, storey_);
    if (spot && !map_.collider.isClear(above(point + away * kWeld, storey_), above(spot->point, storey_))) break;
  }
  return std::nullopt;
}

std::optional<Spot> Clearance::fitNearby(const Spot& spot) const {
  if (const std::optional<Spot> close = fit(spot)) return close;
  constexpr int kWays = 8;
  for (const double reach : {radius_ + 4, 2 * radius_ + 8}) {
    for (int way = 0; way < kWays; ++way) {
      const double angle = 2 * std::numbers::pi * way / kWays;
      const auto other =
          map_.groundAt(spot.point + Exact3(std::cos(angle), std::sin(angle), 0) * reach, storey_, storey_);
      const auto fitted = other ? fit(*other) : std::nullopt;
      if (fitted && map_.collider.isClear(above(spot.point, storey_), above(fitted->point, storey_))) return fitted;
    }
  }
  return std::nullopt;
}

}  // namespace nodescope::sectors
