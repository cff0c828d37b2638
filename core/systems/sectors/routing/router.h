#pragma once

#include "core/base/graph/a_star.h"
#include "core/systems/sectors/routing/clearance.h"

namespace nodescope::sectors {

/// A straight piece of a route, or a whole special link.
struct Leg {
  Exact3 end{0};
  SectorIndex sector = 0;         ///< Where it ends.
  std::optional<LinkIndex> link;  ///< Without one, all of the leg is inside its sector.
};

struct Route {
  enum class Outcome : std::uint8_t { Found, NoRoomAtStart, NoRoomAtGoal, NoWay };
  Outcome outcome = Outcome::NoWay;
  Spot start;  ///< Moved to where the actor fits, like the goal.
  Spot goal;
  double cost = 0;  ///< What the search made least: the way through the doors' middles, slow going weighted.
  std::vector<Leg> legs;

  bool found() const { return outcome == Outcome::Found; }
};

/// Finds routes for one actor. The search goes from sector to sector by doors: the parts of portals that the actor
/// fits through, and the ends of special links. Any thread may use it.
class Router {
 public:
  enum class Method : std::uint8_t { AStar, Dijkstra };

  /// The map must outlive it.
  Router(const SectorMap& map, const Actor& actor);

  /// `search` is scratch space. `steps` gets its moves, in which the last two nodes are the start and the goal.
  Route find(const Spot& from, const Spot& to, AStar& search, Method method = Method::AStar,
             std::vector<SearchStep>* steps = nullptr) const;

  enum class Direction : std::uint8_t { Away, Back };
  /// By door, whether a route from any of the spots gets there, or backwards one from there to a spot. The actor must
  /// fit at each.
  std::vector<bool> doorsReachedFrom(std::span<const Spot> starts, Direction direction = Direction::Away) const;

  std::span<const std::uint32_t> doorsOf(SectorIndex sector) const { return doorsOf_[sector]; }
  std::uint32_t doorCount() const { return static_cast<std::uint32_t>(doors_.size()); }
  Exact3 placeOf(std::uint32_t door) const { return places_[door]; }
  const Link& linkOf(std::uint32_t door) const { return map_.links[doors_[door].link]; }
  const Clearance& clearance() const { return clearance_; }

 private:
  struct Door {
    LinkIndex link = 0;
    Interval opening;  ///< Of a portal.
    Exact3 place{0};
  };
  /// Across a sector, or else along the special link that both doors belong to.
  struct Arc {
    std::uint32_t to = 0;
    float cost = 0;
    std::optional<SectorIndex> sector;
  };

  void addDoor(const Door& door, std::initializer_list<SectorIndex> sectors);
  void addDoors(std::vector<std::optional<Arc>>& rides);
  void findIslands();
  bool mayConnect(const Route& route) const;
  float costAcross(SectorIndex sector, Vec3 a, Vec3 b) const;
  void pullTaut(std::span<const std::uint32_t> doors, Route& route) const;

  const SectorMap& map_;
  Clearance clearance_;
  std::vector<Door> doors_;
  std::vector<Vec3> places_;
  std::vector<std::array<SectorIndex, 2>> sides_;
  std::vector<std::vector<std::uint32_t>> doorsOf_;
  std::vector<std::uint32_t> firstArcs_;
  std::vector<Arc> arcs_;
  std::vector<std::uint32_t> islands_;  ///< By door. There is no way between two that differ.
};

/// The route as orders: the corners of the way, and each link's own atoms.
std::vector<Atom> atomsOf(const SectorMap& map, const Route& route);

}  // namespace nodescope::sectors
