#include "core/systems/navmesh/analysis/analysis.h"

#include <algorithm>

#include "core/base/io/inner_progress.h"
#include "core/base/io/parallel.h"
#include "core/systems/navmesh/analysis/approaches.h"

namespace nodescope::navmesh {
namespace {

constexpr float kEncounterRange = 2000;
constexpr float kAhead = 0.7071F;
constexpr std::size_t kMostSightings = 255;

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

std::vector<Encounter> findEncounters(const Space& space, const Network& network, AreaIndex index,
                                      std::span<const Spot> inCover, const Progress& progress) {
  std::vector<Encounter> encounters;
  for (const Link& in : network.linksOf(index)) {
    for (const Link& out : network.linksOf(index)) {
      if (&in == &out || in.byLadder() || out.byLadder()) continue;
      progress.report("Encounters", 0);
      Encounter encounter{network.area(in.to).id, in.side(), network.area(out.to).id, out.side()};
      const auto [start, end] =
          encounterPath(network.area(index), encounter, network.area(in.to), network.area(out.to));
      encounter.sightings = sightingsAlong(space, start, end, inCover);
      encounters.push_back(std::move(encounter));
    }
  }
  return encounters;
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
  std::atomic<std::size_t> begun = 0;
  parallelFor(areas.size(), progress, "Encounters", [&](std::size_t index) {
    const float share = static_cast<float>(begun++) / static_cast<float>(areas.size());
    areas[index].encounters =
        findEncounters(space, network, AreaIndex(index), inCover, innerProgress(progress, "Encounters", share));
  });
  addApproaches(space, network, progress);
  for (std::size_t index = 0; index < areas.size(); ++index) {
    if (!areas[index].encounters.empty()) recording.add(Event::Kind::Encounters, index);
  }
  for (std::size_t index = 0; index < areas.size(); ++index) {
    if (!areas[index].approaches.empty()) recording.add(Event::Kind::Approaches, index);
  }
}

}  // namespace nodescope::navmesh
