#include "core/systems/sectors/routing/taut_path.h"

namespace nodescope::sectors {
namespace {

struct Ends {
  Exact2 right;
  Exact2 left;
};

struct Bend {
  std::size_t gate = 0;
  Exact2 point;
};

/// The funnel algorithm. The first and the last of `ends` are points.
std::vector<Bend> findBends(std::span<const Ends> ends) {
  std::vector<Bend> bends{{0, ends[0].left}};
  Bend left = bends[0];
  Bend right = bends[0];
  for (std::size_t index = 1; index < ends.size(); ++index) {
    const Exact2 apex = bends.back().point;
    const auto turn = [&](Exact2 a, Exact2 b) { return cross(a - apex, b - apex); };
    const auto bendAt = [&](Bend bend) {
      bends.push_back(bend);
      left = right = bend;
      index = bend.gate;
    };
    const Ends& next = ends[index];
    if (turn(right.point, next.right) >= 0) {
      if (turn(left.point, next.right) > 0) {
        bendAt(left);
        continue;
      }
      right = {index, next.right};
    }
    if (turn(left.point, next.left) <= 0) {
      if (turn(right.point, next.left) < 0) {
        bendAt(right);
        continue;
      }
      left = {index, next.left};
    }
  }
  bends.push_back({ends.size() - 1, ends.back().left});
  return bends;
}

/// Gates keep a path off the walls only where it crosses them. This does so in between.
void addLeg(const SectorMap& map, const Clearance& clearance, SectorIndex sector, const Exact3& from, const Exact3& to,
            int depth, std::vector<Leg>& legs) {
  const Winding& outline = map.sectors[sector].outline;
  double least = depth > 0 ? 0.9 * clearance.radius() : 0;
  std::optional<Exact3> detour;
  for (const Exact3& corner : clearance.cornersNear(sector)) {
    const Exact3 nearest = nearestOnSegment(from, to, corner);
    const double distance = planDistance(nearest, corner);
    if (distance >= least || planDistance(nearest, from) < 1 || planDistance(nearest, to) < 1) continue;
    Exact3 away = planeOfEdge(from, to).normal;
    if (glm::dot(away, (distance > 2 * kWeld ? nearest : centreOf(outline)) - corner) < 0) away = -away;
    const Exact3 moved = map.onGround(sector, nearestInPlan(outline, corner + away * clearance.radius()));
    if (planDistance(moved, corner) < distance + 1 || std::abs(moved.z - corner.z) >= map.settings.crawlHeadroom)
      continue;
    least = distance;
    detour = moved;
  }
  if (!detour) return legs.push_back({to, sector});
  addLeg(map, clearance, sector, from, *detour, depth - 1, legs);
  addLeg(map, clearance, sector, *detour, to, depth - 1, legs);
}

/// Adds the points at which uneven ground leaves the straight line.
void followGround(const SectorMap& map, const Exact3& from, const Leg& leg, std::vector<Atom>& atoms) {
  const Sector& sector = map.sectors[leg.sector];
  if (sector.flat) return;
  std::vector<double> shares;
  for (const PatchIndex patch : sector.patches) {
    const Interval inside = partInside(map.patches[patch].outline, from, leg.end, -kOnCut);
    if (inside.length() > 0 && inside.high < 1) shares.push_back(inside.high);
  }
  std::ranges::sort(shares);
  const auto pass = [&](const Exact3& point) { atoms.push_back(Atom::goTo(point, {}, gaitOn(sector.ground.footing))); };
  // A step inside the sector gets a point at its foot and one at its top.
  constexpr double kLowestStep = 4;
  const Exact3 nudge = (leg.end - from) * (2 * kWeld / std::max(planDistance(from, leg.end), kWeld));
  for (const double share : shares) {
    const Exact3 point = glm::mix(from, leg.end, share);
    const Exact3 behind = map.onGround(leg.sector, point - nudge);
    const Exact3 ahead = map.onGround(leg.sector, point + nudge);
    if (std::abs(ahead.z - behind.z) < kLowestStep) {
      pass(map.onGround(leg.sector, point));
    } else {
      pass(behind);
      pass(ahead);
    }
  }
}

/// Drops the points that an actor passes anyway on its way to the next.
std::vector<Atom> withoutIdlePoints(const Exact3& start, const std::vector<Atom>& atoms, double bump) {
  const auto isPlain = [](const Atom& atom) { return atom.kind == Atom::Kind::GoTo && atom.name.empty(); };
  std::vector<Atom> kept;
  Exact3 anchor = start;
  std::size_t firstSkipped = 0;
  for (std::size_t index = 0; index < atoms.size(); ++index) {
    const Atom& atom = atoms[index];
    const auto onTheWay = [&](const Atom& skipped) {
      const Exact3 off = nearestOnSegment(anchor, atoms[index + 1].vector, skipped.vector) - skipped.vector;
      return glm::length(Exact2(off)) < kWeld && std::abs(off.z) <= bump;
    };
    const bool there = isPlain(atom) && firstSkipped == index && glm::distance(atom.vector, anchor) < kWeld;
    if (!there && isPlain(atom) && index + 1 < atoms.size() && atoms[index + 1].kind == Atom::Kind::GoTo &&
        atoms[index + 1].gait == atom.gait &&
        std::ranges::all_of(std::span(atoms).subspan(firstSkipped, index + 1 - firstSkipped), onTheWay)) {
      continue;
    }
    if (!there) kept.push_back(atom);
    firstSkipped = index + 1;
    anchor = atom.endFrom(anchor);
  }
  return kept;
}

}  // namespace

void addTautLegs(const SectorMap& map, const Clearance& clearance, const Spot& start, std::span<const Gate> gates,
                 const Exact3& goal, std::vector<Leg>& legs) {
  constexpr int kDetourDepth = 3;
  std::vector<Ends> ends{{start.point, start.point}};
  for (const Gate& gate : gates) {
    const Portal& portal = *map.links[gate.link].portal;
    ends.push_back({glm::mix(portal.right, portal.left, gate.opening.low),
                    glm::mix(portal.right, portal.left, gate.opening.high)});
  }
  ends.push_back({goal, goal});
  const std::vector<Bend> bends = findBends(ends);

  Spot here = start;
  auto bend = bends.begin() + 1;
  for (std::size_t index = 0; index < gates.size(); ++index) {
    const Link& link = map.links[gates[index].link];
    const Portal& portal = *link.portal;
    while (bend->gate <= index) ++bend;
    const Exact2 from = (bend - 1)->point;
    const Exact2 way = bend->point - from;
    const Exact2 along(portal.left - portal.right);
    const double slant = cross(along, way);
    const bool crosses = bend->gate > index + 1 && std::abs(slant) > 1e-4 * glm::length(along) * glm::length(way);
    const Exact2 wanted = bend->gate == index + 1 ? bend->point : Exact2(here.point);
    const double share = std::clamp(crosses ? cross(from - Exact2(portal.right), way) / slant
                                            : glm::dot(wanted - Exact2(portal.right), along) / glm::dot(along, along),
                                    gates[index].opening.low, gates[index].opening.high);
    const Exact3 crossing = glm::mix(portal.right, portal.left, share);
    addLeg(map, clearance, here.sector, here.point, map.onGround(here.sector, crossing), kDetourDepth, legs);
    here = {map.onGround(link.to, crossing + glm::mix(portal.acrossRight, portal.acrossLeft, share)), link.to};
    legs.push_back({here.point, here.sector, gates[index].link});
  }
  addLeg(map, clearance, here.sector, here.point, goal, kDetourDepth, legs);
}

std::vector<Atom> atomsOf(const SectorMap& map, const Route& route) {
  std::vector<Atom> atoms;
  Exact3 here = route.start.point;
  for (const Leg& leg : route.legs) {
    if (leg.link) {
      const Link& link = map.links[*leg.link];
      // A portal's first atom goes to its middle, and the route has found a better place to cross.
      for (const Atom& atom : std::span(link.atoms).subspan(link.portal ? 1 : 0))
        atoms.emplace_back(atom).link = link.portal ? std::nullopt : leg.link;
    } else {
      followGround(map, here, leg, atoms);
    }
    atoms.push_back(Atom::goTo(leg.end, {}, gaitOn(map.sectors[leg.sector].ground.footing)));
    here = leg.end;
  }
  return withoutIdlePoints(route.start.point, atoms, std::max(map.settings.step * 0.7, 1.0));
}

}  // namespace nodescope::sectors
