#include "core/systems/navmesh/analysis/crossings.h"

#include <algorithm>
#include <tuple>

#include "core/systems/navmesh/analysis/analysis.h"

namespace nodescope::navmesh {
namespace {

constexpr float kAhead = 0.7071F;
constexpr std::size_t kMostSightings = 255;
constexpr int kStepsWorthAStretch = 3;
/// Longer than any map is across. Only a damaged mesh has more.
constexpr float kLongestCrossing = 1 << 17;

Vec3 eyeInPortal(const Area& area, Direction side, const Area& neighbour) {
  const Vec2 middle = area.portalMiddle(side, neighbour);
  return {middle, neighbour.heightAt(middle) + kHalfHeight};
}

}  // namespace

std::array<Vec3, 2> encounterPath(const Area& area, const Encounter& encounter, const Area& from, const Area& to) {
  return {eyeInPortal(area, encounter.fromSide, from), eyeInPortal(area, encounter.toSide, to)};
}

Crossings::Crossings(const Space& space, const Network& network, AreaIndex area) : area_(area) {
  for (const Link& link : network.linksOf(area)) {
    if (link.byLadder()) continue;
    const Area& neighbour = network.area(link.to);
    portals_.push_back({neighbour.id, link.side(), eyeInPortal(network.area(area), link.side(), neighbour)});
    bounds_.add(portals_.back().eye);
  }
  if (portals_.empty()) return;
  const Walls walls = space.walls().around(bounds_.grown(1));
  for (std::uint32_t from = 0; from < portals_.size(); ++from) {
    portals_[from].buried = walls.mayBury(portals_[from].eye);
    anyBuried_ = anyBuried_ || portals_[from].buried;
    for (std::uint32_t to = 0; to < portals_.size(); ++to) {
      if (to != from) addCrossing(walls, from, to);
    }
  }
}

void Crossings::addCrossing(const Walls& walls, std::uint32_t from, std::uint32_t to) {
  Crossing& crossing = crossings_.emplace_back(Crossing{from, to, portals_[from].eye});
  crossing.length = glm::distance(crossing.start, portals_[to].eye);
  if (!(crossing.length > 0 && crossing.length < kLongestCrossing)) return;
  crossing.heading = (portals_[to].eye - crossing.start) / crossing.length;
  crossing.last = static_cast<int>(std::ceil(crossing.length / kGrid));
  for (int step = 1; step <= crossing.last; ++step) {
    if (walls.mayBury(crossing.eyeAt(step))) crossing.buriedSteps.push_back(step);
  }
  anyBuried_ = anyBuried_ || !crossing.buriedSteps.empty();
}

inline bool Crossings::Crossing::isAside(int step, Vec3 target) const {
  return std::abs(glm::dot(heading, glm::normalize(target - start - heading * gone(step)))) < kAhead;
}

template <class Sees>
std::optional<int> Crossings::Crossing::firstSightOf(Vec3 target, const Sees& sees) const {
  // Lines are dear, so the steps at which it could not be listed are tried only if one at which it could sees it.
  int first = 1;
  while (first <= last && !isAside(first, target)) ++first;
  if (first > last) return std::nullopt;
  int step = first;
  while (!sees(step)) {
    if (++step > last || !isAside(step, target)) return std::nullopt;
  }
  for (int before = 1; before < first; ++before) {
    if (sees(before)) return std::nullopt;
  }
  return step;
}

void Crossings::watch(const Space& space, Lookout& lookout, bool hidden, std::vector<Glimpse>& glimpses) const {
  const Vec3 target = lookout.viewpoint();
  if (crossings_.empty() || lookout.distanceTo(bounds_) > kEncounterRange) return;
  const auto lookFrom = [&](Vec3 eye, bool buried) {
    if ((hidden && !buried) || !(glm::distance(eye, target) <= kEncounterRange)) return Seen::No;
    if (buried) return space.isClear(eye, target) ? Seen::Yes : Seen::No;
    return lookout.lookFrom(eye);
  };
  std::vector<Seen> fromPortals;
  fromPortals.reserve(portals_.size());
  for (const Portal& portal : portals_) fromPortals.push_back(lookFrom(portal.eye, portal.buried));
  for (std::uint32_t index = 0; index < crossings_.size(); ++index) {
    const Crossing& crossing = crossings_[index];
    if (fromPortals[crossing.from] == Seen::Yes || (hidden && crossing.buriedSteps.empty())) continue;
    int firstShadowed = 0;
    float shadowedUpTo = -1;
    const auto sees = [&](int step) {
      const bool buried = !crossing.buriedSteps.empty() && std::ranges::binary_search(crossing.buriedSteps, step);
      const float gone = crossing.gone(step);
      if (!buried && (hidden || (step >= firstShadowed && gone <= shadowedUpTo))) return false;
      const Vec3 eye = crossing.eyeAt(step);
      if (!buried && crossing.last - step >= kStepsWorthAStretch) {
        if (const float share = lookout.hiddenShareOf(eye, portals_[crossing.to].eye); share > 0) {
          firstShadowed = step;
          shadowedUpTo = gone + share * (crossing.length - gone);
          return false;
        }
      }
      if (step == crossing.last) {
        // Rounding may leave the last step a little beside its portal.
        const float beside = glm::distance(eye, portals_[crossing.to].eye);
        const Seen there = fromPortals[crossing.to];
        if (eye == portals_[crossing.to].eye || (there == Seen::Shadowed && beside < Shadows::kLeeway && !buried))
          return there == Seen::Yes;
      }
      return lookFrom(eye, buried) == Seen::Yes;
    };
    if (const auto step = crossing.firstSightOf(target, sees)) glimpses.push_back({area_, index, *step});
  }
}

void Crossings::add(const Glimpse& glimpse, std::uint32_t spot) {
  listed_.push_back({glimpse.crossing, glimpse.step, spot});
}

std::vector<Encounter> Crossings::encounters() const {
  std::vector<Encounter> all;
  for (const Crossing& crossing : crossings_) {
    const Portal& from = portals_[crossing.from];
    const Portal& to = portals_[crossing.to];
    all.push_back({from.neighbour, from.side, to.neighbour, to.side});
  }
  std::vector<Listed> inOrder = listed_;
  std::ranges::sort(inOrder, {}, [](const Listed& each) { return std::tuple(each.step, each.spot); });
  for (const Listed& each : inOrder) {
    const Crossing& crossing = crossings_[each.crossing];
    std::vector<Encounter::Sighting>& sightings = all[each.crossing].sightings;
    if (sightings.size() < kMostSightings)
      sightings.push_back({each.spot, static_cast<std::uint8_t>(crossing.gone(each.step) / crossing.length * 255)});
  }
  return all;
}

}  // namespace nodescope::navmesh
