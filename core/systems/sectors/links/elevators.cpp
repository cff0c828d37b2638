#include "core/systems/sectors/links/finders.h"

namespace nodescope::sectors {
namespace {

constexpr double kChest = 30;
constexpr double kButtonReach = 28;
constexpr double kFarthestButton = 384;

struct Call {
  Spot stand;
  Exact3 button{0};
};

class Lift {
 public:
  Lift(SectorMap& map, BodyIndex body) : map_(map), index_(body), body_(map.arrangement.body(body)) {}

  void link() {
    if (!findDeck()) return;
    Placement elsewhere = map_.arrangement.placementOf(index_);
    const Exact3 now = map_.arrangement.poseOf(index_).origin;
    std::vector<Stop> stops;
    for (const double share : {0.0, 1.0}) {
      elsewhere.travelled = share;
      const Exact3 shift = map_.arrangement.poseOf(index_, elsewhere).origin - now;
      const bool rests = glm::distance(share == 0 ? body_.travel.front() : body_.travel.back(), body_.pose.origin) < 1;
      const bool comes = rests || glm::length(shift) < 1 || body_.course == Course::Round;
      if (const std::optional<Spot> landing = findLanding(shift)) stops.push_back({shift, *landing, comes});
    }
    if (stops.size() < 2 || std::abs(stops[0].shift.z - stops[1].shift.z) <= 2 * map_.settings.step) return;
    add(stops[0], stops[1]);
    add(stops[1], stops[0]);
  }

 private:
  struct Stop {
    Exact3 shift;  ///< From where the lift now is.
    Spot landing;
    bool comesUncalled = false;  ///< It stands there, returns there by itself, or passes on its round.
  };

  /// Its broadest level floor; of a cabin's floor and roof, the lower.
  bool findDeck() {
    std::map<long, std::pair<double, Bounds>> levels;
    const Pose pose = map_.arrangement.poseOf(index_);
    for (const Facet& facet : body_.soup.facets) {
      if (pose.turn(facet.plane.normal).z < 0.99) continue;
      Winding outline;
      for (const Exact3& corner : body_.soup.outlineOf(facet)) outline.push_back(pose.toWorld(corner));
      auto& level = levels[std::lround(outline[0].z)];
      level.first += planArea(outline);
      level.second.add(boundsAround(outline));
    }
    double broadest = 0;
    for (const auto& level : levels) {
      if (level.second.first > 2 * broadest) std::tie(broadest, deck_) = level.second;
    }
    return broadest >= 32 * 32;
  }

  std::optional<Spot> findLanding(const Exact3& shift) const {
    const Exact3 middle = deck_.centre();
    const Exact3 half = Exact3(deck_.size()) / 2.0;
    for (const double beyond : {24.0, 40.0}) {
      for (const double aside : {0.0, 0.5, -0.5}) {
        for (const Exact3& out : std::array<Exact3, 4>{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}}) {
          const Exact3 probe = middle + out * (half + beyond) + Exact3(out.y, out.x, 0) * half * aside;
          const std::optional<Spot> spot = map_.groundAt(probe + shift, map_.settings.step, map_.settings.step);
          if (spot && map_.sectors[spot->sector].ground.body != index_ && hasStandingRoom(map_, *spot) &&
              map_.collider.isClear(above(middle, kChest), above(probe, kChest), {.only = index_}) &&
              map_.collider.isClear(above(middle + shift, kChest), above(probe + shift, kChest), {.except = index_})) {
            return spot;
          }
        }
      }
    }
    return std::nullopt;
  }

  /// The nearest button that can be walked to in a straight line.
  std::optional<Call> findCall(const Spot& landing) const {
    std::optional<Call> best;
    double least = kFarthestButton;
    for (const Bounds& box : body_.buttons) {
      const Exact3 button = box.centre();
      if (button.z < landing.point.z || button.z > landing.point.z + map_.settings.headroom + 24) continue;
      for (const Exact3& out : std::array<Exact3, 4>{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}}) {
        const Exact3 probe = button + out * (Exact3(box.size()) / 2.0 + kButtonReach);
        const auto stand = map_.groundAt({probe.x, probe.y, landing.point.z}, map_.settings.step, map_.settings.step);
        if (!stand || planDistance(stand->point, landing.point) >= least || !hasStandingRoom(map_, *stand) ||
            map_.sectors[stand->sector].ground.body == index_ ||
            !map_.collider.isClear(probe, probe - out * (kButtonReach - 1)) ||
            !map_.collider.isClear(above(stand->point, kChest), above(landing.point, kChest))) {
          continue;
        }
        least = planDistance(stand->point, landing.point);
        best = Call{*stand, button};
      }
    }
    return best;
  }

  void add(const Stop& from, const Stop& to) {
    const Exact3 deck = Exact3(deck_.centre()) + from.shift;
    const std::optional<Call> call = findCall(from.landing);
    if (!call && !from.comesUncalled) return map_.uncalledLifts.push_back({index_, from.landing.point});
    const Spot& start = call ? call->stand : from.landing;
    std::vector<Atom> atoms;
    if (call) {
      atoms = {Atom::goTo(start.point, "the button"), Atom::face(call->button - start.point, "the button"),
               Atom::play("push button", 0.6)};
    } else {
      atoms = {Atom::goTo(start.point, "the landing"), Atom::face(deck - start.point, "the lift")};
    }
    atoms.push_back(Atom::wait("the lift", 0.5 + glm::length(from.shift) / body_.speed));
    if (call) atoms.push_back(Atom::goTo(from.landing.point, "the landing"));
    atoms.push_back(Atom::goTo(deck, "the lift's deck"));
    atoms.push_back(Atom::wait("arrival", glm::distance(from.shift, to.shift) / body_.speed, to.shift - from.shift));
    atoms.push_back(Atom::goTo(to.landing.point, "the far landing"));
    map_.links.push_back({LinkKind::Elevator, start.sector, to.landing.sector, start.point, to.landing.point,
                          std::move(atoms), std::nullopt, index_});
  }

  SectorMap& map_;
  BodyIndex index_;
  const Body& body_;
  Bounds deck_;
};

}  // namespace

void addElevators(SectorMap& map) {
  for (BodyIndex index = 1; index < map.arrangement.bodyCount(); ++index) {
    if (!map.arrangement.body(index).travel.empty() && !map.arrangement.placementOf(index).overturned)
      Lift(map, index).link();
  }
}

}  // namespace nodescope::sectors
