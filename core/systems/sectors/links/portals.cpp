#include "core/systems/sectors/links/finders.h"

namespace nodescope::sectors {
namespace {

/// A straight piece of a sector's border.
struct Stretch {
  SectorIndex from = 0;
  SectorIndex to = 0;
  LinkKind kind = LinkKind::Walk;
  Portal portal;
};

Portal fromOtherSide(const Portal& portal) {
  return {portal.left + portal.acrossLeft, portal.right + portal.acrossRight, -portal.acrossLeft, -portal.acrossRight};
}

bool carriesOn(const Portal& first, const Portal& second) {
  constexpr double kBreak = 0.8;
  constexpr double kBump = 4;
  if (planDistance(first.left, second.right) > kBreak || planDistance(first.acrossLeft, second.acrossRight) > kBreak)
    return false;
  const Exact3 off = nearestOnSegment(first.right, second.left, first.left) - first.left;
  return glm::length(Exact2(off)) < kWeld && std::abs(off.z) < kBump;
}

/// Joins those of the same sectors and kind that lie end to end on one line.
std::vector<Stretch> joined(const std::vector<Stretch>& stretches) {
  // By heading, roughly, and then along it. The offset keeps the usual headings away from the steps of the rounding.
  using Key = std::tuple<SectorIndex, SectorIndex, LinkKind, int, double, std::uint32_t>;
  std::vector<Key> order;
  order.reserve(stretches.size());
  for (const Stretch& each : stretches) {
    const Exact2 along = glm::normalize(Exact2(each.portal.left - each.portal.right));
    const glm::ivec2 heading(along * 20.0 + 32.37);
    order.emplace_back(each.from, each.to, each.kind, heading.x * 64 + heading.y,
                       glm::dot(Exact2(heading - 32), Exact2(each.portal.right)), order.size());
  }
  std::ranges::sort(order);
  std::vector<Stretch> result;
  for (const Key& key : order) {
    const Stretch& next = stretches[std::get<5>(key)];
    Stretch* last = result.empty() ? nullptr : &result.back();
    if (last != nullptr && last->from == next.from && last->to == next.to && last->kind == next.kind &&
        carriesOn(last->portal, next.portal)) {
      last->portal.left = next.portal.left;
      last->portal.acrossLeft = next.portal.acrossLeft;
    } else {
      result.push_back(next);
    }
  }
  return result;
}

Link linkThrough(const SectorMap& map, LinkKind kind, SectorIndex from, SectorIndex to, const Portal& portal) {
  const Exact3 start = (portal.left + portal.right) / 2.0;
  Link link{kind, from, to, start, start + (portal.acrossLeft + portal.acrossRight) / 2.0, {Atom::goTo(start)}, portal};
  const Footing before = map.sectors[from].ground.footing;
  const Footing next = map.sectors[to].ground.footing;
  if (kind == LinkKind::Walk || (before == next && before != Footing::Walk)) return link;
  if (next == Footing::Walk) {
    link.atoms.push_back(Atom::play(before == Footing::Walk ? "duck" : "stand up", 0.4));
  } else {
    link.atoms.push_back(Atom::face(planeOfEdge(portal.right, portal.left).normal));
    link.atoms.push_back(Atom::play(next == Footing::Crawl ? "crouch" : "start climbing", 0.4));
  }
  return link;
}

}  // namespace

void addPortalsAndWalls(SectorMap& map, const Adjacency& adjacency) {
  std::vector<Stretch> stretches;
  for (const Contact& contact : adjacency.contacts) {
    const SectorIndex a = map.patches[contact.a].sector;
    const SectorIndex b = map.patches[contact.b].sector;
    if (a == b) continue;
    const Footing harder = std::max(map.sectors[a].ground.footing, map.sectors[b].ground.footing);
    const LinkKind kind = harder == Footing::Climb                                  ? LinkKind::Climb
                          : harder == Footing::Crawl || contact.joint == Joint::Low ? LinkKind::Crawl
                                                                                    : LinkKind::Walk;
    stretches.push_back({std::min(a, b), std::max(a, b), kind, a < b ? contact.portal : fromOtherSide(contact.portal)});
  }
  map.links.reserve(2 * stretches.size());
  for (const Stretch& each : joined(stretches)) {
    map.links.push_back(linkThrough(map, each.kind, each.from, each.to, each.portal));
    map.links.push_back(linkThrough(map, each.kind, each.to, each.from, fromOtherSide(each.portal)));
  }
  stretches.clear();
  for (const Rim& rim : adjacency.rims)
    stretches.push_back({map.patches[rim.patch].sector, 0, {}, {rim.start, rim.end}});
  for (const Stretch& each : joined(stretches)) map.walls.push_back({each.portal.right, each.portal.left, each.from});
}

}  // namespace nodescope::sectors
