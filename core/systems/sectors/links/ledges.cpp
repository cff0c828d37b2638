#include <map>

#include "core/systems/sectors/links/finders.h"

namespace nodescope::sectors {
namespace {

/// How far from an edge an actor stands.
constexpr double kInset = 18;
constexpr double kShortestEdge = 16;
/// Between tries along an edge, and between links of one kind that lead the same way.
constexpr double kSpacing = 128;

class LedgeFinder {
 public:
  explicit LedgeFinder(SectorMap& map) : map_(map), step_(map.settings.step), reach_(map.settings.reach) {}

  void tryWall(const Wall& wall) {
    const double length = planDistance(wall.start, wall.end);
    if (length < kShortestEdge || !takesLinks(wall.sector)) return;
    const Exact3 out = planeOfEdge(wall.start, wall.end).normal;
    const int tries = std::min(1 + static_cast<int>(length / kSpacing), 64);
    for (int index = 0; index < tries; ++index) tryEdge(glm::mix(wall.start, wall.end, (index + 0.5) / tries), out);
  }

 private:
  /// What moves by itself is boarded only on foot or by a hint.
  bool takesLinks(SectorIndex sector) const {
    const Ground& ground = map_.sectors[sector].ground;
    return ground.footing == Footing::Walk && map_.arrangement.body(ground.body).mobility <= Mobility::Loose;
  }
  bool suits(const std::optional<Spot>& spot) const {
    return spot && takesLinks(spot->sector) && hasStandingRoom(map_, *spot);
  }
  bool isClear(const Exact3& a, const Exact3& b) const { return map_.collider.isClear(a, b); }

  /// Up from one spot, across with this much room above `height`, and down to the other.
  bool hasPassage(const Exact3& from, const Exact3& to, double height, double room) const {
    const Exact3 a(from.x, from.y, height + 2);
    const Exact3 b(to.x, to.y, height + 2);
    const Exact3 aside = planeOfEdge(a, b).normal * 12.0;
    const Exact3 middle(0, 0, room / 2);
    return isClear(a, b) && isClear(above(a, room - 4), above(b, room - 4)) &&
           isClear(a + aside + middle, b + aside + middle) && isClear(a - aside + middle, b - aside + middle) &&
           isClear(above(from, 1), above(a, room - 4)) && isClear(above(to, 1), above(b, room - 4));
  }

  void tryEdge(const Exact3& edge, const Exact3& out) {
    const auto isOpenAt = [&](double height) {
      return isClear(above(edge - out, height), above(edge + out * kInset, height));
    };
    if (!isOpenAt(reach_.vaultHeight + 2)) return;
    const std::optional<Spot> start = map_.groundAt(edge - out * kInset, step_, step_);
    if (!suits(start)) return;
    if (isOpenAt(step_ + 1)) {
      tryDrop(*start, edge, out);
      tryGap(*start, edge, out);
    } else {
      tryVault(*start, edge, out);
    }
  }

  void tryDrop(const Spot& start, const Exact3& edge, const Exact3& out) {
    const std::optional<Spot> end = map_.groundAt(edge + out * (kInset + 2), step_, reach_.drop);
    if (!end || edge.z - end->point.z <= step_ || isKnown(LinkKind::Jump, start, *end) || !suits(end) ||
        !hasPassage(start.point, end->point, std::max(edge.z, start.point.z), map_.settings.headroom)) {
      return;
    }
    add(LinkKind::Jump, start, *end);
    if (edge.z - end->point.z <= reach_.climb) add(LinkKind::Climb, *end, start);
  }

  void tryGap(const Spot& start, const Exact3& edge, const Exact3& out) {
    for (int gap = 16; gap <= reach_.jumpGap; gap += 16) {
      const std::optional<Spot> far = map_.groundAt(edge + out * (gap + 1.0), reach_.jumpUp, reach_.jumpDown);
      // Ground that begins right under the edge is a drop, and may be the floor of a ditch.
      if (!far || (far->point.z < edge.z - step_ &&
                   map_.groundAt(above(edge + out * 4.0, far->point.z - edge.z), step_, step_)))
        continue;
      const std::optional<Spot> end = map_.groundAt(far->point + out * kInset, step_, step_);
      if (end && !isKnown(LinkKind::Jump, start, *end) && !isWalkable(start, *end) && suits(end) &&
          hasPassage(start.point, end->point, std::max({edge.z, start.point.z, end->point.z}),
                     map_.settings.headroom)) {
        add(LinkKind::Jump, start, *end);
      }
      return;
    }
  }

  /// Whether the ground goes on a little to one side, so that the gap is only a corner.
  bool isWalkable(const Spot& start, const Spot& end) const {
    const Exact3 aside = planeOfEdge(start.point, end.point).normal * 40.0;
    return std::ranges::any_of(std::array{aside, -aside}, [&](const Exact3& offset) {
      return std::ranges::all_of(std::array{0.3, 0.5, 0.7}, [&](double share) {
        return map_.groundAt(glm::mix(start.point, end.point, share) + offset, step_, step_).has_value();
      });
    });
  }

  void tryVault(const Spot& start, const Exact3& edge, const Exact3& out) {
    for (int thickness = 8; thickness <= reach_.vaultThickness; thickness += 8) {
      const std::optional<Spot> end = map_.groundAt(edge + out * (thickness + kInset), step_, step_);
      if (!suits(end)) continue;
      if (!isKnown(LinkKind::Vault, start, *end) &&
          hasPassage(start.point, end->point, edge.z + reach_.vaultHeight, map_.settings.crawlHeadroom)) {
        add(LinkKind::Vault, start, *end);
      }
      return;
    }
  }

  static std::array<int, 3> cellOf(LinkKind kind, const Exact3& point) {
    return {static_cast<int>(kind), static_cast<int>(std::floor(point.x / kSpacing)),
            static_cast<int>(std::floor(point.y / kSpacing))};
  }

  bool isKnown(LinkKind kind, const Spot& start, const Spot& end) const {
    if (start.sector == end.sector) return true;
    const auto [first, last] = known_.equal_range(cellOf(kind, start.point));
    const auto alike = [&](const Exact3& a, const Exact3& b) {
      return planDistance(a, b) < kSpacing / 2 && std::abs(a.z - b.z) <= step_;
    };
    return std::any_of(first, last, [&](const auto& entry) {
      const Link& link = map_.links[entry.second];
      return alike(link.start, start.point) && alike(link.end, end.point) &&
             glm::dot(Exact2(link.end - link.start), Exact2(end.point - start.point)) > 0;
    });
  }

  void add(LinkKind kind, const Spot& start, const Spot& end) {
    known_.emplace(cellOf(kind, start.point), map_.links.size());
    map_.links.push_back(
        {kind, start.sector, end.sector, start.point, end.point, atomsFor(kind, start.point, end.point)});
  }

  SectorMap& map_;
  double step_;
  Reach reach_;
  std::multimap<std::array<int, 3>, std::size_t> known_;
};

}  // namespace

bool hasStandingRoom(const SectorMap& map, const Spot& spot) {
  constexpr double kRoom = 14;
  if (map.sectors[spot.sector].ground.footing != Footing::Walk) return false;
  return std::ranges::all_of(std::array<Exact3, 4>{{{kRoom, 0, 0}, {-kRoom, 0, 0}, {0, kRoom, 0}, {0, -kRoom, 0}}},
                             [&](const Exact3& offset) {
                               return containsInPlan(map.sectors[spot.sector].outline, spot.point + offset, 0) ||
                                      map.groundAt(spot.point + offset, map.settings.step, map.settings.step);
                             });
}

void addLedgeLinks(SectorMap& map) {
  LedgeFinder finder(map);
  for (const Wall& wall : map.walls) finder.tryWall(wall);
}

}  // namespace nodescope::sectors
