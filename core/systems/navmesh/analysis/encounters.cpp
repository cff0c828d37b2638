#include "core/systems/navmesh/analysis/encounters.h"

#include <algorithm>

#include "core/systems/navmesh/analysis/analysis.h"

namespace nodescope::navmesh {
namespace {

constexpr float kEncounterRange = 2000;
constexpr float kAhead = 0.7071F;
constexpr std::size_t kMostSightings = 255;

Vec3 eyeInPortal(const Area& area, Direction side, const Area& neighbour) {
  const Vec2 middle = area.portalMiddle(side, neighbour);
  return {middle, neighbour.heightAt(middle) + kHalfHeight};
}

/// One way across an area, in steps of the grid.
struct Crossing {
  Crossing(const Space& space, Vec3 from, Vec3 to) : start(from), length(glm::distance(from, to)) {
    if (length == 0) return;
    heading = (to - from) / length;
    last = static_cast<int>(std::ceil(length / kGrid));
    for (int step = 0; step <= last; ++step) {
      buried.push_back(isBuried(space, eyeAt(step)));
      anyBuried = anyBuried || buried.back();
    }
  }

  float gone(int step) const { return std::min(length, kGrid * static_cast<float>(step)); }
  Vec3 eyeAt(int step) const { return start + heading * gone(step); }
  bool isAside(int step, Vec3 target) const {
    return std::abs(glm::dot(heading, glm::normalize(target - start - heading * gone(step)))) < kAhead;
  }

  /// The step at which a target first comes into view, if that is to the side. It is not seen from the start.
  template <class Sees>
  std::optional<int> sightingOf(Vec3 target, const Sees& sees) const {
    // Lines are dear, so the steps at which it could not be listed are tried only if one at which it could sees it.
    int first = 1;
    while (first <= last && !isAside(first, target)) ++first;
    if (first > last || (first > 1 && sees(first - 1))) return std::nullopt;
    int step = first;
    while (!sees(step)) {
      if (++step > last || !isAside(step, target)) return std::nullopt;
    }
    for (int before = 1; before < first - 1; ++before) {
      if (sees(before)) return std::nullopt;
    }
    return step;
  }

  std::vector<Encounter::Sighting> sightings() {
    std::ranges::sort(seen);
    seen.resize(std::min(seen.size(), kMostSightings));
    std::vector<Encounter::Sighting> all;
    all.reserve(seen.size());
    for (const auto& [step, spot] : seen) all.push_back({spot, static_cast<std::uint8_t>(gone(step) / length * 255)});
    return all;
  }

  Vec3 start;
  float length;
  Vec3 heading{0};
  int last = 0;
  std::vector<bool> buried;  ///< By step. From inside a wall the game sees through it, so no shadow counts there.
  bool anyBuried = false;
  std::vector<std::pair<int, std::uint32_t>> seen;  ///< Steps and spots.
};

/// Adds one spot to the crossings that enter an area by one portal.
void watch(const Space& space, std::span<Crossing> crossings, const Lookout& lookout, bool hidden, Sight& sight) {
  std::optional<bool> seenFromStart;
  for (Crossing& crossing : crossings) {
    if (crossing.last == 0 || (hidden && !crossing.anyBuried)) continue;
    const auto sees = [&](int step) {
      const bool buried = crossing.buried[static_cast<std::size_t>(step)];
      if (hidden && !buried) return false;
      const Vec3 eye = crossing.eyeAt(step);
      return glm::distance(eye, lookout.eye) <= kEncounterRange &&
             (buried ? space.isClear(eye, lookout.eye) : sight.isClearFrom(eye));
    };
    if (!seenFromStart) seenFromStart = sees(0);
    if (*seenFromStart) return;
    if (const auto step = crossing.sightingOf(lookout.eye, sees)) crossing.seen.emplace_back(*step, lookout.spot);
  }
}

}  // namespace

std::array<Vec3, 2> encounterPath(const Area& area, const Encounter& encounter, const Area& from, const Area& to) {
  return {eyeInPortal(area, encounter.fromSide, from), eyeInPortal(area, encounter.toSide, to)};
}

Bounds boundsOfEncounters(const Network& network, AreaIndex index) {
  Bounds bounds;
  for (const Link& link : network.linksOf(index)) {
    if (!link.byLadder()) bounds.add(eyeInPortal(network.area(index), link.side(), network.area(link.to)));
  }
  return bounds;
}

std::vector<Encounter> findEncounters(const Space& space, const Network& network, AreaIndex index,
                                      std::span<const Lookout> inCover, const Progress& progress) {
  const Bounds eyes = boundsOfEncounters(network, index).grown(1);
  std::vector<std::pair<const Lookout*, Sight>> inRange;
  for (const Lookout& lookout : inCover) {
    if (glm::distance(glm::clamp(lookout.eye, eyes.low, eyes.high), lookout.eye) <= kEncounterRange)
      inRange.emplace_back(&lookout, Sight(space, lookout.eye));
  }
  std::vector<Encounter> encounters;
  for (const Link& in : network.linksOf(index)) {
    std::vector<Crossing> crossings;
    for (const Link& out : network.linksOf(index)) {
      if (&in == &out || in.byLadder() || out.byLadder()) continue;
      encounters.push_back({network.area(in.to).id, in.side(), network.area(out.to).id, out.side()});
      const auto [start, end] =
          encounterPath(network.area(index), encounters.back(), network.area(in.to), network.area(out.to));
      crossings.emplace_back(space, start, end);
    }
    progress.report("Encounters", 0);
    const bool anyBuried = std::ranges::any_of(crossings, &Crossing::anyBuried);
    for (auto& [lookout, sight] : inRange) {
      const bool hidden = lookout->hiddenAreas[index.index()];
      if (hidden && !anyBuried) continue;
      progress.checkCancelled();
      watch(space, crossings, *lookout, hidden, sight);
    }
    std::size_t encounter = encounters.size() - crossings.size();
    for (Crossing& crossing : crossings) encounters[encounter++].sightings = crossing.sightings();
  }
  return encounters;
}

}  // namespace nodescope::navmesh
