#include "core/systems/sectors/links/finders.h"

namespace nodescope::sectors {
namespace {

/// From the rungs to a climber's middle.
constexpr double kHold = 17;
constexpr double kClimbersChest = 30;
/// How far its ends may be from a floor.
constexpr double kReachUp = 56;
constexpr double kReachOver = 32;

constexpr std::array<Exact3, 4> kSides{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};

/// Where one can step on or off a ladder that is climbed along `line`, from the bottom up.
std::vector<Spot> findLandings(const SectorMap& map, const Bounds& ladder, const Exact3& line) {
  std::vector<Spot> found;
  const auto addUnder = [&](Exact3 probe) {
    probe.z = ladder.high.z + kReachOver;
    while (const std::optional<Spot> spot = map.groundAt(probe, 0, probe.z - ladder.low.z + kReachUp)) {
      probe.z = spot->point.z - 1;
      const auto sameLevel = [&](const Spot& other) {
        return std::abs(other.point.z - spot->point.z) < kClimbersChest;
      };
      if (std::ranges::none_of(found, sameLevel) && hasStandingRoom(map, *spot) &&
          map.collider.isClear(above(spot->point, kClimbersChest), {line.x, line.y, spot->point.z + kClimbersChest})) {
        found.push_back(*spot);
      }
    }
  };
  addUnder(line);
  for (const double beyond : {20.0, 36.0, 56.0}) {
    for (const Exact3& out : kSides) {
      addUnder(Exact3(ladder.centre()) + out * (Exact3(ladder.size()) / 2.0 + beyond));
      addUnder(line + out * (beyond + kHold));
    }
  }
  std::ranges::sort(found, {}, [](const Spot& spot) { return spot.point.z; });
  return found;
}

void addClimb(SectorMap& map, const Spot& from, const Spot& to, const Exact3& line, const Exact3& out) {
  map.links.push_back({LinkKind::Ladder,
                       from.sector,
                       to.sector,
                       from.point,
                       to.point,
                       {Atom::goTo(from.point), Atom::goTo({line.x, line.y, from.point.z}, "the ladder"),
                        Atom::face(-out, "the ladder"), Atom::play("mount ladder", 0.5),
                        Atom::goTo({line.x, line.y, to.point.z}, "the last rung", Gait::Climb),
                        Atom::play("dismount ladder", 0.5), Atom::goTo(to.point)}});
}

/// Whether it gave any link.
bool tryFace(SectorMap& map, const Bounds& ladder, const Exact3& out) {
  const Exact3 line = Exact3(ladder.centre()) + out * (Exact3(ladder.size()) / 2.0 + kHold);
  const std::vector<Spot> landings = findLandings(map, ladder, line);
  const std::size_t before = map.links.size();
  for (std::size_t index = 1; index < landings.size(); ++index) {
    const Spot& low = landings[index - 1];
    const Spot& high = landings[index];
    if (!map.collider.isClear({line.x, line.y, low.point.z + kClimbersChest},
                              {line.x, line.y, high.point.z + kClimbersChest}))
      continue;
    addClimb(map, low, high, line, out);
    addClimb(map, high, low, line, out);
  }
  return map.links.size() > before;
}

}  // namespace

void addLadders(SectorMap& map) {
  for (const Bounds& ladder : map.arrangement.scene->ladders) {
    // Its broad faces first.
    const std::size_t first = ladder.size().x <= ladder.size().y ? 0 : 2;
    for (std::size_t side = 0; side < kSides.size(); ++side) {
      if (tryFace(map, ladder, kSides[(first + side) % kSides.size()])) break;
    }
  }
}

}  // namespace nodescope::sectors
