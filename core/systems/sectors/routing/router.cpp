#include "core/systems/sectors/routing/router.h"

#include "core/base/graph/disjoint_sets.h"
#include "core/systems/sectors/routing/evaluator.h"
#include "core/systems/sectors/routing/taut_path.h"

namespace nodescope::sectors {
namespace {

/// A wider opening is several doors, because its middle alone would misjudge the way.
constexpr double kWidestDoor = 192;
constexpr int kMostDoors = 8;

}  // namespace

Router::Router(const SectorMap& map, const Actor& actor)
    : map_(map), clearance_(map, actor), doorsOf_(map.sectors.size()) {
  std::vector<std::optional<Arc>> rides;
  addDoors(rides);
  rides.resize(doors_.size());
  for (std::uint32_t door = 0; door < doors_.size(); ++door) {
    firstArcs_.push_back(static_cast<std::uint32_t>(arcs_.size()));
    // The start of a special link leads nowhere else.
    if (const std::optional<Arc>& ride = rides[door]) {
      arcs_.push_back(*ride);
      continue;
    }
    for (std::size_t side = 0; side < (sides_[door][0] == sides_[door][1] ? 1U : 2U); ++side) {
      const SectorIndex sector = sides_[door][side];
      for (const std::uint32_t other : doorsOf_[sector]) {
        const bool arrival = other > 0 && rides[other - 1];
        if (other != door && !arrival && !clearance_.isPinched(sector, doors_[door].place, doors_[other].place))
          arcs_.push_back({other, costAcross(sector, places_[door], places_[other]), sector});
      }
    }
  }
  firstArcs_.push_back(static_cast<std::uint32_t>(arcs_.size()));
  findIslands();
}

void Router::addDoor(const Door& door, std::initializer_list<SectorIndex> sectors) {
  for (const SectorIndex sector : sectors) doorsOf_[sector].push_back(doorCount());
  doors_.push_back(door);
  places_.emplace_back(door.place);
  sides_.push_back({*sectors.begin(), *(sectors.end() - 1)});
}

void Router::addDoors(std::vector<std::optional<Arc>>& rides) {
  std::vector<Interval> openings;
  for (LinkIndex index = 0; index < map_.links.size(); ++index) {
    const Link& link = map_.links[index];
    if (!clearance_.mayUse(link)) continue;
    if (link.portal) {
      if (link.from > link.to) continue;
      const Portal& portal = *link.portal;
      clearance_.findOpenings(portal, openings);
      for (const Interval& opening : openings) {
        const double width = opening.length() * planDistance(portal.right, portal.left);
        // Many edges are a whole number of doors wide, and rounding must not decide for those.
        const int count = std::min(1 + static_cast<int>((width + kWeld) / kWidestDoor), kMostDoors);
        for (int part = 0; part < count; ++part) {
          const double share = opening.low + opening.length() * (part + 0.5) / count;
          addDoor({index, opening, glm::mix(portal.right, portal.left, share)}, {link.from, link.to});
        }
      }
      continue;
    }
    const std::optional<Spot> start = clearance_.fit({link.start, link.from});
    const std::optional<Spot> end = start ? clearance_.fit({link.end, link.to}) : std::nullopt;
    if (!start || !end) continue;
    const double seconds =
        secondsFor(link.atoms, start->point) + glm::distance(link.end, end->point) / speedOf(Gait::Walk);
    const double cost = std::max(seconds * speedOf(Gait::Walk), glm::distance(start->point, end->point));
    rides.resize(doors_.size());
    rides.emplace_back(Arc{doorCount() + 1, static_cast<float>(cost)});
    addDoor({index, {}, start->point}, {start->sector});
    addDoor({index, {}, end->point}, {end->sector});
  }
}

void Router::findIslands() {
  DisjointSets islands(doors_.size());
  for (std::uint32_t door = 0; door < doors_.size(); ++door) {
    for (std::uint32_t arc = firstArcs_[door]; arc < firstArcs_[door + 1]; ++arc) islands.join(door, arcs_[arc].to);
  }
  islands_ = std::move(islands).leaders();
}

bool Router::mayConnect(const Route& route) const {
  return route.start.sector == route.goal.sector ||
         std::ranges::any_of(doorsOf_[route.start.sector], [&](std::uint32_t first) {
           return std::ranges::any_of(doorsOf_[route.goal.sector],
                                      [&](std::uint32_t last) { return islands_[first] == islands_[last]; });
         });
}

float Router::costAcross(SectorIndex sector, Vec3 a, Vec3 b) const {
  const double slowness = speedOf(Gait::Walk) / speedOf(gaitOn(map_.sectors[sector].ground.footing));
  return glm::distance(a, b) * static_cast<float>(slowness);
}

Route Router::find(const Spot& from, const Spot& to, AStar& search, Method method,
                   std::vector<SearchStep>* steps) const {
  const std::optional<Spot> start = clearance_.fitNearby(from);
  const std::optional<Spot> goal = clearance_.fitNearby(to);
  if (!start || !goal) return {start ? Route::Outcome::NoRoomAtGoal : Route::Outcome::NoRoomAtStart, from, to};
  Route route{Route::Outcome::NoWay, *start, *goal};
  // A search that is watched runs anyway, to show how far it gets.
  if (steps == nullptr && method == Method::AStar && !mayConnect(route)) return route;

  const std::uint32_t startNode = doorCount();
  const std::uint32_t goalNode = startNode + 1;
  const Vec3 target = goal->point;
  const auto neighbours = [&](std::uint32_t node, const auto& reach) {
    const auto cross = [&](SectorIndex sector, const Exact3& a, std::uint32_t next, const Exact3& b) {
      if (!clearance_.isPinched(sector, a, b)) reach(next, costAcross(sector, a, b));
    };
    if (node == startNode) {
      for (const std::uint32_t door : doorsOf_[start->sector])
        cross(start->sector, start->point, door, doors_[door].place);
      if (start->sector == goal->sector) cross(goal->sector, start->point, goalNode, goal->point);
      return;
    }
    for (std::uint32_t arc = firstArcs_[node]; arc < firstArcs_[node + 1]; ++arc) reach(arcs_[arc].to, arcs_[arc].cost);
    if (sides_[node][0] == goal->sector || sides_[node][1] == goal->sector)
      cross(goal->sector, doors_[node].place, goalNode, goal->point);
  };
  const auto estimate = [&](std::uint32_t node) {
    if (method == Method::Dijkstra || node == goalNode) return 0.0F;
    return glm::distance(node == startNode ? Vec3(start->point) : places_[node], target);
  };
  const auto observe = [&](const SearchStep& step) {
    if (steps != nullptr) steps->push_back(step);
  };
  if (!search.run(goalNode + 1, startNode, goalNode, neighbours, estimate, observe)) return route;
  route.outcome = Route::Outcome::Found;
  route.cost = search.costTo(goalNode);
  const std::vector<std::uint32_t> nodes = search.pathTo(goalNode);
  pullTaut(std::span(nodes).subspan(1, nodes.size() - 2), route);
  return route;
}

void Router::pullTaut(std::span<const std::uint32_t> doors, Route& route) const {
  Spot here = route.start;
  SectorIndex sector = here.sector;
  std::vector<Gate> gates;
  for (std::size_t index = 0; index < doors.size(); ++index) {
    const Door& door = doors_[doors[index]];
    std::optional<SectorIndex> next = route.goal.sector;
    if (index + 1 < doors.size()) {
      float least = std::numeric_limits<float>::max();
      for (std::uint32_t at = firstArcs_[doors[index]]; at < firstArcs_[doors[index] + 1]; ++at) {
        const Arc& arc = arcs_[at];
        if (arc.to != doors[index + 1] || arc.cost > least || (arc.cost == least && arc.sector != sector)) continue;
        least = arc.cost;
        next = arc.sector;
      }
    }
    if (!next) {
      addTautLegs(map_, clearance_, here, gates, door.place, route.legs);
      gates.clear();
      here = {doors_[doors[index + 1]].place, sides_[doors[index + 1]][0]};
      sector = here.sector;
      route.legs.push_back({here.point, sector, door.link});
    } else if (*next != sector) {
      const bool forward = map_.links[door.link].from == sector;
      gates.push_back(forward ? Gate{door.link, door.opening}
                              : Gate{door.link + 1, {1 - door.opening.high, 1 - door.opening.low}});
      sector = *next;
    }
  }
  addTautLegs(map_, clearance_, here, gates, route.goal.point, route.legs);
}

}  // namespace nodescope::sectors
