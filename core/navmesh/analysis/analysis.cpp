#include "core/navmesh/analysis/analysis.h"

#include <algorithm>

#include "core/io/parallel.h"
#include "core/navmesh/bots/routing.h"

namespace nodescope::navmesh {
namespace {

constexpr float kEncounterRange = 2000;
constexpr float kAhead = 0.7071F;
constexpr std::size_t kMostSightings = 255;
constexpr std::size_t kMostApproaches = 16;
constexpr int kMostBlocks = 256;
constexpr float kLeastGoalSide = 200;

std::vector<Encounter::Sighting> sightingsAlong(const Space& space, Vec3 start, Vec3 end, std::span<const Spot> spots) {
  const float length = glm::distance(start, end);
  if (length == 0) return {};
  const Vec3 heading = (end - start) / length;
  const int last = static_cast<int>(std::ceil(length / kGrid));
  const auto gone = [&](int step) { return std::min(length, kGrid * static_cast<float>(step)); };
  std::vector<std::pair<int, std::uint32_t>> seen;
  for (const Spot& spot : spots) {
    const Vec3 target = raised(spot.position, kHalfHeight);
    const auto sees = [&](int step) {
      const Vec3 eye = start + heading * gone(step);
      return glm::distance(eye, target) <= kEncounterRange && space.isClear(eye, target);
    };
    const auto isAside = [&](int step) {
      return std::abs(glm::dot(heading, glm::normalize(target - start - heading * gone(step)))) < kAhead;
    };
    // Lines are dear, so the steps at which it could not be listed are tried only if one at which it could sees it.
    int first = 1;
    while (first <= last && !isAside(first)) ++first;
    int step = first;
    if (step > last || sees(first - 1)) continue;
    while (step <= last && isAside(step) && !sees(step)) ++step;
    if (step > last || !isAside(step)) continue;
    bool seenBefore = false;
    for (int before = 0; before < first - 1 && !seenBefore; ++before) seenBefore = sees(before);
    if (!seenBefore) seen.emplace_back(step, spot.id);
  }
  std::ranges::sort(seen);
  seen.resize(std::min(seen.size(), kMostSightings));
  std::vector<Encounter::Sighting> sightings;
  sightings.reserve(seen.size());
  for (const auto& [step, id] : seen) sightings.push_back({id, static_cast<std::uint8_t>(gone(step) / length * 255)});
  return sightings;
}

/// Which areas an eye sees, worked out when asked.
class Outlook {
 public:
  Outlook(const Space& space, const Network& network, Vec3 eye)
      : space_(space), network_(network), eye_(eye), seen_(network.size()) {}

  bool sees(AreaIndex area) {
    std::optional<bool>& known = seen_[area.index()];
    if (!known)
      known = std::ranges::any_of(network_.area(area).corners(),
                                  [&](Vec3 corner) { return space_.isClear(eye_, raised(corner, 0.75F * kHeight)); });
    return *known;
  }

 private:
  const Space& space_;
  const Network& network_;
  Vec3 eye_;
  std::vector<std::optional<bool>> seen_;
};

/// A large area that approaches are sought towards. Its costs steer thousands of searches straight to it.
struct Goal {
  AreaIndex area;
  std::vector<float> left;
};

std::vector<Goal> findGoals(const Network& network, const Progress& progress) {
  std::vector<Goal> goals;
  for (AreaIndex area(0); area.index() < network.size(); ++area.value) {
    const Vec2 size = network.area(area).size();
    if (size.x >= kLeastGoalSide && size.y >= kLeastGoalSide) goals.push_back({area});
  }
  parallelFor(goals.size(), progress, "Distances",
              [&](std::size_t index) { goals[index].left = costsTo(network, goals[index].area); });
  return goals;
}

std::vector<Encounter> findEncounters(const Space& space, const Network& network, AreaIndex index,
                                      std::span<const Spot> inCover) {
  std::vector<Encounter> encounters;
  for (const Link& in : network.linksOf(index)) {
    for (const Link& out : network.linksOf(index)) {
      if (&in == &out || in.byLadder() || out.byLadder()) continue;
      Encounter encounter{network.area(in.to).id, in.side(), network.area(out.to).id, out.side()};
      const auto [start, end] =
          encounterPath(network.area(index), encounter, network.area(in.to), network.area(out.to));
      encounter.sightings = sightingsAlong(space, start, end, inCover);
      encounters.push_back(std::move(encounter));
    }
  }
  return encounters;
}

std::vector<Approach> findApproaches(const Space& space, const Network& network, AreaIndex index,
                                     std::span<const Goal> goals) {
  const Area& area = network.area(index);
  const auto floor = space.ground(area.centre());
  if (!floor) return {};
  Outlook outlook(space, network, raised(floor->point, 0.9F * (area.has(attribute::kCrouch) ? kHalfHeight : kHeight)));
  std::vector<Approach> approaches;
  Router router(network);
  for (const auto& [goal, left] : goals) {
    if (approaches.size() == kMostApproaches) break;
    if (outlook.sees(goal)) continue;
    Costs costs{.blocked = std::vector<bool>(network.size())};
    for (int blocks = 0; blocks < kMostBlocks && approaches.size() < kMostApproaches; ++blocks) {
      const Route route = router.find(index, goal, costs, nullptr, left);
      if (route.size() < 2) break;
      std::size_t block = 1;
      while (outlook.sees(route[block].to)) ++block;
      if (route[block].to == goal) --block;
      if (block == 0) break;
      costs.blocked[route[block].to.index()] = true;
      const AreaId here = network.area(route[block - 1].to).id;
      if (std::ranges::count(approaches, here, &Approach::here) > 0) continue;
      approaches.push_back({here, block >= 2 ? network.area(route[block - 2].to).id : 0, route[block - 1].how,
                            network.area(route[block].to).id, route[block].how});
    }
  }
  return approaches;
}

}  // namespace

std::array<Vec3, 2> encounterPath(const Area& area, const Encounter& encounter, const Area& from, const Area& to) {
  const Vec2 start = area.portalMiddle(encounter.fromSide, from);
  const Vec2 end = area.portalMiddle(encounter.toSide, to);
  return {Vec3{start, from.heightAt(start) + kHalfHeight}, Vec3{end, to.heightAt(end) + kHalfHeight}};
}

void analyse(const Space& space, Network& network, Recording& recording, const Progress& progress) {
  std::vector<Area>& areas = network.mesh.areas;
  parallelFor(areas.size(), progress, "Sniper spots", [&](std::size_t index) {
    for (Spot& spot : areas[index].spots) spot.flags |= sniperViewFrom(space, network.mesh, spot.position).flag;
  });
  std::vector<Spot> inCover;
  for (std::size_t index = 0; index < areas.size(); ++index) {
    for (std::size_t place = 0; place < areas[index].spots.size(); ++place) {
      const Spot& spot = areas[index].spots[place];
      if ((spot.flags & Spot::kInCover) != 0) inCover.push_back(spot);
      if ((spot.flags & Spot::kSniper) != 0) recording.add(Event::Kind::Sniper, index, place);
    }
  }
  parallelFor(areas.size(), progress, "Encounters", [&](std::size_t index) {
    areas[index].encounters = findEncounters(space, network, AreaIndex(index), inCover);
  });
  const std::vector<Goal> goals = findGoals(network, progress);
  parallelFor(areas.size(), progress, "Approaches", [&](std::size_t index) {
    areas[index].approaches = findApproaches(space, network, AreaIndex(index), goals);
  });
  for (std::size_t index = 0; index < areas.size(); ++index) {
    if (!areas[index].encounters.empty()) recording.add(Event::Kind::Encounters, index);
  }
  for (std::size_t index = 0; index < areas.size(); ++index) {
    if (!areas[index].approaches.empty()) recording.add(Event::Kind::Approaches, index);
  }
}

}  // namespace nodescope::navmesh
