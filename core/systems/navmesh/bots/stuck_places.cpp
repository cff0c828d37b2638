#include "core/systems/navmesh/bots/stuck_places.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope::navmesh {
namespace {

struct Visit {
  std::size_t trip = 0;
  const Mishap* mishap = nullptr;
};
using Visits = std::vector<Visit>;

std::vector<Visits> groupByPlace(std::span<const Trip> trips) {
  std::vector<Visits> groups;
  for (std::size_t trip = 0; trip < trips.size(); ++trip) {
    for (const Mishap& mishap : trips[trip].mishaps) {
      const auto group =
          std::ranges::find_if(groups, [&](const Visits& each) { return isAtOnePlace(*each.front().mishap, mishap); });
      (group == groups.end() ? groups.emplace_back() : *group).push_back({trip, &mishap});
    }
  }
  return groups;
}

struct Opinion {
  Visit visit;
  Diagnosis diagnosis;
};

/// A wriggling bot bumps into anything, so only each bot's first mishap is asked, and the commonest answer is taken.
Opinion commonestOpinion(const Space& space, const Network& network, const Visits& firsts) {
  constexpr std::size_t kMostAsked = 7;
  std::vector<Opinion> opinions;
  for (const Visit& visit : std::span(firsts).first(std::min(firsts.size(), kMostAsked)))
    opinions.push_back({visit, diagnose(space, network, *visit.mishap)});
  return std::ranges::max(opinions, {}, [&](const Opinion& one) {
    const Diagnosis& own = one.diagnosis;
    return std::pair(own.obstacle.kind != Obstacle::Kind::None,
                     std::ranges::count_if(opinions, [&](const Opinion& each) {
                       return each.diagnosis.obstacle.kind == own.obstacle.kind && each.diagnosis.leg == own.leg;
                     }));
  });
}

StuckPlace placeOfVisits(const Space& space, const Network& network, const Visits& visits) {
  StuckPlace place;
  Visits firsts;
  for (const Visit& visit : visits) {
    if (firsts.empty() || firsts.back().trip != visit.trip) firsts.push_back(visit);
    if (visit.mishap->endsRun) place.givenUp.push_back(visit.trip);
    place.frames += visit.mishap->frames;
    place.bounds.add(visit.mishap->feet);
  }
  std::stable_partition(firsts.begin(), firsts.end(),
                        [&](const Visit& each) { return std::ranges::binary_search(place.givenUp, each.trip); });
  const Opinion opinion = commonestOpinion(space, network, firsts);
  place.at = glm::round(opinion.visit.mishap->feet) + 0.0F;
  place.diagnosis = opinion.diagnosis;
  place.trips = {opinion.visit.trip};
  for (const Visit& visit : firsts) {
    if (visit.trip != opinion.visit.trip) place.trips.push_back(visit.trip);
  }
  return place;
}

/// Bots slide along a long obstacle, and stick all the way.
bool haveOneCause(const StuckPlace& a, const StuckPlace& b) {
  const Diagnosis& first = a.diagnosis;
  const Diagnosis& second = b.diagnosis;
  return first.sender == second.sender && first.obstacle.kind == second.obstacle.kind &&
         (first.sender == Diagnosis::Sender::Area ? first.area == second.area : first.leg == second.leg) &&
         a.bounds.grown(2 * kPlaceRadius).touches(b.bounds);
}

bool liesInside(const Area& area, Vec3 point) {
  return area.contains(Vec2(point) - 1.0F) && area.contains(Vec2(point) + 1.0F);
}

}  // namespace

bool isAtOnePlace(const Mishap& a, const Mishap& b) {
  const float radius = a.leg == b.leg ? 2 * kPlaceRadius : kPlaceRadius;
  return planDistance(a.feet, b.feet) < radius && std::abs(a.feet.z - b.feet.z) < kHeight;
}

Diagnosis diagnose(const Space& space, const Network& network, const Mishap& mishap) {
  using enum Diagnosis::Sender;
  Diagnosis found{.area = network.areaNear(mishap.feet, kPlaceRadius), .leg = mishap.leg};
  if (!found.area) found.area = mishap.leg.to;
  // It may have been in the middle of a jump.
  const Sweep down = space.move(mishap.feet, raised(mishap.feet, -kHeight), Stance::Crouching);
  const Vec3 feet = down.blocked() && !down.startSolid ? down.end : mishap.feet;
  if (mishap.leg.ladder) {
    // On its way to the rungs, a bot may be stopped by a sill or a railing.
    const Vec3 rungs{Vec2(network.mesh.ladders[*mishap.leg.ladder].top), feet.z};
    const float way = planDistance(feet, rungs) - 2 * kHalfWidth;
    if (way > 0) found.obstacle = obstacleAhead(space, feet, rungs, std::min(way, 3 * kHalfWidth));
    if (!found.obstacle.isSolid()) found.obstacle = {Obstacle::Kind::Ladder, mishap.feet};
    found.sender = Ladder;
    return found;
  }
  found.obstacle = mishap.fall > 0 ? Obstacle{Obstacle::Kind::Gap, feet, {}, mishap.fall}
                                   : obstacleAhead(space, feet, mishap.target);
  // Its feelers may press it against something beside its way.
  const Vec3 way = mishap.target - feet;
  for (const float turn : {1.0F, -1.0F}) {
    if (found.obstacle.kind != Obstacle::Kind::None) break;
    const Obstacle beside = obstacleAhead(space, feet, mishap.target + turn * Vec3{-way.y, way.x, 0}, kHalfWidth);
    if (beside.isSolid()) found.obstacle = beside;
  }
  const AreaIndex holder = network.grid().under(raised(found.obstacle.at, kStep), 2 * kStep);
  if (found.obstacle.isSolid() && holder && liesInside(network.area(holder), found.obstacle.at)) {
    found.area = holder;
  } else if (mishap.leg.from) {
    found.sender = Connection;
  }
  return found;
}

std::string describeSender(const Network& network, const Diagnosis& diagnosis) {
  if (diagnosis.sender == Diagnosis::Sender::Ladder) return fmt::format("ladder {}", *diagnosis.leg.ladder);
  if (diagnosis.sender == Diagnosis::Sender::Area) return fmt::format("area {}", network.area(diagnosis.area).id);
  return fmt::format("the connection from area {} to area {}", network.area(diagnosis.leg.from).id,
                     network.area(diagnosis.leg.to).id);
}

std::string cureInMap(Obstacle::Kind kind) {
  using enum Obstacle::Kind;
  switch (kind) {
    case Clip:
      return "remove the clip brush";
    case Opening:
      return "widen the opening";
    case Ledge:
      return "add a step";
    case Slope:
      return "flatten the slope";
    case Gap:
      return "widen the floor";
    case Ladder:
      return "give the ladder a wall behind it and room at its ends";
    case LowCeiling:
      return "raise the ceiling";
    case Prop:
      return "move the prop";
    default:
      return "make more room there";
  }
}

std::string cureOf(const Network& network, const Diagnosis& diagnosis) {
  const Obstacle::Kind kind = diagnosis.obstacle.kind;
  const bool byArea = diagnosis.sender == Diagnosis::Sender::Area;
  const Area& area = network.area(byArea ? diagnosis.area : diagnosis.leg.to);
  if (diagnosis.sender == Diagnosis::Sender::Ladder)
    return fmt::format("{} {}.", network.mesh.isSource() ? "Disconnect the ladder, or" : "In the map,",
                       cureInMap(kind));
  if (kind == Obstacle::Kind::LowCeiling && !area.has(attribute::kCrouch))
    return fmt::format("Mark area {} as crouch, or raise the ceiling.", area.id);
  if (byArea) return fmt::format("Split area {} and delete the part in the way, or {}.", area.id, cureInMap(kind));
  return fmt::format("Disconnect area {} from area {}, or {}.", network.area(diagnosis.leg.from).id, area.id,
                     cureInMap(kind));
}

std::vector<StuckPlace> findStuckPlaces(const Space& space, const Network& network, std::span<const Trip> trips,
                                        const Progress& progress) {
  std::vector<StuckPlace> places;
  std::vector<Visits> groups;
  for (Visits& visits : groupByPlace(trips)) {
    progress.checkCancelled();
    StuckPlace place = placeOfVisits(space, network, visits);
    const auto same = std::ranges::find_if(places, [&](const StuckPlace& each) { return haveOneCause(each, place); });
    if (same == places.end()) {
      places.push_back(std::move(place));
      groups.push_back(std::move(visits));
      continue;
    }
    Visits& all = groups[static_cast<std::size_t>(same - places.begin())];
    all.insert(all.end(), visits.begin(), visits.end());
    std::ranges::sort(all, {}, [](const Visit& each) { return std::pair(each.trip, each.mishap->frame); });
    *same = placeOfVisits(space, network, all);
  }
  std::ranges::stable_sort(places, std::greater{}, &StuckPlace::frames);
  return places;
}

FollowUp replayOf(const Trip& trip) {
  return {"Replay the run",
          "follow",
          {{"from", fmt::format("ent:{}", trip.from.value)},
           {"to", formatPoint(trip.goal)},
           {"costs", "fastest"},
           {"seed", std::to_string(trip.seed)}}};
}

}  // namespace nodescope::navmesh
