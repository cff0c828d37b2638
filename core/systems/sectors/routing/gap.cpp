#include "core/systems/sectors/routing/gap.h"

#include "core/systems/sectors/data/hint_rules.h"

namespace nodescope::sectors {
namespace {

std::vector<bool> sectorsJoinedTo(const SectorMap& map, const Router& router, const Spot& spot,
                                  Router::Direction direction) {
  const std::vector<bool> doors = router.doorsReachedFrom({&spot, 1}, direction);
  std::vector<bool> joined(map.sectors.size());
  for (SectorIndex sector = 0; sector < joined.size(); ++sector)
    joined[sector] = sector == spot.sector ||
                     std::ranges::any_of(router.doorsOf(sector), [&](std::uint32_t door) { return doors[door]; });
  return joined;
}

/// Places along the walls of the sectors that are `inside` and not `outside`, at which the actor fits.
std::vector<Spot> brinksOf(const SectorMap& map, const Clearance& clearance, const std::vector<bool>& inside,
                           const std::vector<bool>& outside) {
  constexpr double kSpacing = 32;
  constexpr int kMostOnAWall = 64;
  std::vector<Spot> brinks;
  for (const Wall& wall : map.walls) {
    if (!inside[wall.sector] || outside[wall.sector]) continue;
    const Exact3 inward = -planeOfEdge(wall.start, wall.end).normal * (clearance.radius() + kWeld);
    const int count = std::min(1 + static_cast<int>(planDistance(wall.start, wall.end) / kSpacing), kMostOnAWall);
    for (int index = 0; index < count; ++index) {
      const Exact3 point = glm::round(glm::mix(wall.start, wall.end, (index + 0.5) / count) + inward);
      const std::optional<Spot> ground = map.groundAt(point, map.settings.step, map.settings.step);
      const std::optional<Spot> fitted = ground ? clearance.fit(*ground) : std::nullopt;
      if (fitted && inside[fitted->sector] && !outside[fitted->sector]) brinks.push_back(*fitted);
    }
  }
  return brinks;
}

/// The kinds that could join the two points, the most natural first.
std::vector<LinkKind> kindsBetween(const SectorMap& map, const Exact3& from, const Exact3& to) {
  using enum LinkKind;
  const double rise = to.z - from.z;
  if (rise > kHintAllowance * map.settings.reach.climb) return {Ladder};
  if (rise > map.settings.reach.jumpUp) return {Climb, Jump};
  const double knee = map.settings.step + 1;
  if (std::abs(rise) <= map.settings.step && !map.collider.isClear(above(from, knee), above(to, knee)))
    return {Vault, Jump};
  return {Jump, Climb};
}

Gap judged(const SectorMap& map, const Actor& actor, const Spot& from, const Spot& to) {
  const std::vector<LinkKind> kinds = kindsBetween(map, from.point, to.point);
  std::optional<Gap> first;
  for (const LinkKind kind : kinds) {
    // A ladder may be as long as it likes, but it must not go through a floor.
    const Exact3 top(from.point.x, from.point.y, to.point.z + 4);
    const bool isRoofed = kind == LinkKind::Ladder && !(map.collider.isClear(above(from.point, 1), top) &&
                                                        map.collider.isClear(top, above(to.point, 4)));
    std::string why = isRoofed ? "a wall stands in its way" : whyImpossible(map, kind, from.point, to.point);
    if (why.empty() && !actor.can(kind)) why = "this actor lacks that ability";
    if (why.empty()) return {from, to, kind};
    if (!first) first = Gap{from, to, kind, std::move(why)};
  }
  return *first;
}

}  // namespace

std::optional<Gap> findGap(const SectorMap& map, const Router& router, const Actor& actor, const Route& failed) {
  constexpr std::size_t kMostTries = 600;
  const std::vector<bool> reached = sectorsJoinedTo(map, router, failed.start, Router::Direction::Away);
  const std::vector<bool> leading = sectorsJoinedTo(map, router, failed.goal, Router::Direction::Back);
  const std::vector<Spot> near = brinksOf(map, router.clearance(), reached, leading);
  const std::vector<Spot> far = brinksOf(map, router.clearance(), leading, reached);
  if (near.empty() || far.empty()) return std::nullopt;

  using Candidate = std::tuple<double, double, const Spot*, const Spot*>;
  std::vector<Candidate> candidates;
  for (const Spot& from : near) {
    const auto squared = [&](const Spot& to) { return glm::dot(to.point - from.point, to.point - from.point); };
    const Spot& to = *std::ranges::min_element(far, {}, squared);
    const double detour = glm::distance(failed.start.point, from.point) + glm::distance(to.point, failed.goal.point);
    candidates.emplace_back(glm::distance(from.point, to.point), detour, &from, &to);
  }
  // Of gaps that are about as narrow as the narrowest, the one that lies most on the way.
  const double alike = std::get<0>(std::ranges::min(candidates)) + 8;
  for (Candidate& candidate : candidates) std::get<0>(candidate) = std::max(std::get<0>(candidate), alike);
  std::ranges::sort(candidates);
  candidates.resize(std::min(candidates.size(), kMostTries));
  std::optional<Gap> nearest;
  for (const Candidate& candidate : candidates) {
    Gap gap = judged(map, actor, *std::get<2>(candidate), *std::get<3>(candidate));
    if (gap.whyNoHint.empty()) return gap;
    if (!nearest) nearest = std::move(gap);
  }
  return nearest;
}

}  // namespace nodescope::sectors
