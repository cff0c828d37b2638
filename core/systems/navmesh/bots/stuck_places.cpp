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

struct Verdict {
  Visit visit;
  Diagnosis diagnosis;
};

/// A wriggling bot bumps into anything, so only each bot's first mishap is asked, and the commonest answer is taken.
Verdict commonestVerdict(const Space& space, const Network& network, const Visits& firsts) {
  constexpr std::size_t kMostAsked = 7;
  std::vector<Verdict> verdicts;
  for (const Visit& visit : std::span(firsts).first(std::min(firsts.size(), kMostAsked)))
    verdicts.push_back({visit, diagnose(space, network, *visit.mishap)});
  return std::ranges::max(verdicts, {}, [&](const Verdict& one) {
    const Diagnosis& own = one.diagnosis;
    return std::pair(own.obstacle.kind != Obstacle::Kind::None,
                     std::ranges::count_if(verdicts, [&](const Verdict& each) {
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
  std::ranges::stable_partition(
      firsts, [&](const Visit& each) { return std::ranges::binary_search(place.givenUp, each.trip); });
  const Verdict verdict = commonestVerdict(space, network, firsts);
  place.at = glm::round(verdict.visit.mishap->feet) + 0.0F;
  place.diagnosis = verdict.diagnosis;
  place.trips = {verdict.visit.trip};
  for (const Visit& visit : firsts) {
    if (visit.trip != verdict.visit.trip) place.trips.push_back(visit.trip);
  }
  return place;
}

bool liesInside(const Area& area, Vec3 point) {
  return area.contains(Vec2(point) - 1.0F) && area.contains(Vec2(point) + 1.0F);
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
    case Prop:
      return "move the prop";
    default:
      return "make more room there";
  }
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
  if (mishap.leg.ladder) {
    found.obstacle = {Obstacle::Kind::Ladder, mishap.feet};
    found.sender = Ladder;
    return found;
  }
  // It may have been in the middle of a jump.
  const Sweep down = space.move(mishap.feet, raised(mishap.feet, -kHeight), Stance::Crouching);
  const Vec3 feet = down.blocked() && !down.startSolid ? down.end : mishap.feet;
  found.obstacle = mishap.fall > 0 ? Obstacle{Obstacle::Kind::Gap, feet, {}, mishap.fall}
                                   : obstacleAhead(space, feet, mishap.target);
  const AreaIndex holder = network.grid().under(raised(found.obstacle.at, kStep), 2 * kStep);
  const Obstacle::Kind kind = found.obstacle.kind;
  const bool isSolid = kind != Obstacle::Kind::None && kind != Obstacle::Kind::Gap;
  if (isSolid && holder && liesInside(network.area(holder), found.obstacle.at)) {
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

std::string cureOf(const Network& network, const Diagnosis& diagnosis) {
  const Obstacle::Kind kind = diagnosis.obstacle.kind;
  const bool byArea = diagnosis.sender == Diagnosis::Sender::Area;
  const Area& area = network.area(byArea ? diagnosis.area : diagnosis.leg.to);
  if (diagnosis.sender == Diagnosis::Sender::Ladder)
    return network.mesh.isSource() ? "Disconnect the ladder, or make room at its ends."
                                   : "Give the ladder a wall behind it and room at its ends.";
  if (kind == Obstacle::Kind::LowCeiling && !area.has(attribute::kCrouch))
    return fmt::format("Mark area {} as crouch, or raise the ceiling.", area.id);
  if (byArea) return fmt::format("Split area {} and delete the part in the way, or {}.", area.id, cureInMap(kind));
  return fmt::format("Disconnect area {} from area {}, or {}.", network.area(diagnosis.leg.from).id, area.id,
                     cureInMap(kind));
}

std::vector<StuckPlace> findStuckPlaces(const Space& space, const Network& network, std::span<const Trip> trips,
                                        const Progress& progress) {
  std::vector<StuckPlace> places;
  for (const Visits& visits : groupByPlace(trips)) {
    progress.checkCancelled();
    places.push_back(placeOfVisits(space, network, visits));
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
