#include "tests/core/navmesh/plain_analysis.h"

#include <algorithm>

#include "core/systems/navmesh/analysis/analysis.h"
#include "core/systems/navmesh/analysis/rerouter.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;

std::uint8_t plainSniperFlag(const Space& space, const Mesh& mesh, Vec3 eye) {
  const Bounds world = space.level().models.front().bounds.grown(kGrid);
  Bounds field;
  float record = 0;
  for (const Area& area : mesh.areas) {
    if (!world.contains(area.low) || !world.contains(area.high)) continue;
    const glm::ivec2 cells = glm::ceil(area.size() / kGrid - 0.5F);
    for (int cell = 0; cell < cells.x * cells.y; ++cell) {
      const Vec2 at = Vec2(area.low) + (Vec2(glm::ivec2(cell % cells.x, cell / cells.x)) + 0.5F) * kGrid;
      const Vec3 target{at, area.heightAt(at) + kHalfHeight};
      const float range = glm::distance(eye, target);
      if (range < 1000 || range <= record || !space.line(eye, target).clear()) continue;
      record = range;
      field.add(target);
    }
  }
  if (field.empty()) return 0;
  return record >= 1500 || field.size().x * field.size().y >= 40'000 ? Spot::kIdealSniper : Spot::kGoodSniper;
}

std::vector<Encounter::Sighting> plainSightings(const Space& space, Vec3 start, Vec3 end, std::vector<Spot> unseen) {
  const float length = glm::distance(start, end);
  const Vec3 heading = (end - start) / length;
  std::vector<Encounter::Sighting> sightings;
  for (int step = 0; length > 0 && step <= static_cast<int>(std::ceil(length / kGrid)); ++step) {
    const float gone = std::min(length, kGrid * static_cast<float>(step));
    const Vec3 eye = start + heading * gone;
    std::erase_if(unseen, [&](const Spot& spot) {
      const Vec3 target = raised(spot.position, kHalfHeight);
      if (glm::distance(eye, target) > 2000 || space.line(eye, target).blocked()) return false;
      const bool aside = std::abs(glm::dot(heading, glm::normalize(target - start - heading * gone))) < 0.7071F;
      if (step > 0 && aside && sightings.size() < 255)
        sightings.push_back({spot.id, static_cast<std::uint8_t>(gone / length * 255)});
      return true;
    });
  }
  return sightings;
}

std::vector<Encounter> plainEncounters(const Space& space, const Network& network, AreaIndex index,
                                       const std::vector<Spot>& inCover) {
  std::vector<Encounter> encounters;
  for (const Link& in : network.linksOf(index)) {
    for (const Link& out : network.linksOf(index)) {
      if (&in == &out || in.byLadder() || out.byLadder()) continue;
      Encounter encounter{network.area(in.to).id, in.side(), network.area(out.to).id, out.side()};
      const auto path = encounterPath(network.area(index), encounter, network.area(in.to), network.area(out.to));
      encounter.sightings = plainSightings(space, path[0], path[1], inCover);
      encounters.push_back(std::move(encounter));
    }
  }
  return encounters;
}

std::vector<Approach> plainApproaches(const Space& space, const Network& network, Ways::Node start, const Ways& ways,
                                      std::span<const Goal> goals) {
  const std::vector<Area>& areas = network.mesh.areas;
  const auto floor = space.ground(areas[start].centre());
  if (!floor) return {};
  const Vec3 eye = raised(floor->point, 0.9F * (areas[start].has(attribute::kCrouch) ? kHalfHeight : kHeight));
  std::vector<bool> seen;
  for (const Area& area : areas) {
    seen.push_back(std::ranges::any_of(
        area.corners(), [&](Vec3 corner) { return !space.line(eye, raised(corner, 0.75F * kHeight)).blocked(); }));
  }
  std::vector<Approach> approaches;
  for (const Goal& goal : goals) {
    if (seen[goal.area] || goal.area == start) continue;
    Rerouter rerouter(ways, start);
    for (rerouter.aimAt(goal); rerouter.blockCount() < 256 && approaches.size() < 16;) {
      std::vector<Ways::Node> route = rerouter.route();
      if (route.empty()) break;
      while (route.back() != goal.area) route.push_back(goal.next[route.back()]);
      std::size_t block = 1;
      while (seen[route[block]]) ++block;
      if (route[block] == goal.area && --block == 0) break;
      rerouter.block(route[block]);
      const auto howInto = [&](std::size_t step) {
        return step == 0 ? How::None : network.linkBetween(AreaIndex(route[step - 1]), AreaIndex(route[step]))->how;
      };
      const AreaId here = areas[route[block - 1]].id;
      if (std::ranges::count(approaches, here, &Approach::here) > 0) continue;
      approaches.push_back({here, block >= 2 ? areas[route[block - 2]].id : 0, howInto(block - 1),
                            areas[route[block]].id, howInto(block)});
    }
  }
  return approaches;
}

}  // namespace

void analysePlainly(const Space& space, Network& network) {
  std::vector<Area>& areas = network.mesh.areas;
  const Ways ways(network);
  std::vector<Goal> goals;
  std::vector<Spot> inCover;
  for (Ways::Node index = 0; index < areas.size(); ++index) {
    if (areas[index].size().x >= 200 && areas[index].size().y >= 200) goals.emplace_back(Goal{index}).findWays(ways);
    for (Spot& spot : areas[index].spots) {
      spot.flags |= plainSniperFlag(space, network.mesh, raised(spot.position, kHalfHeight));
      if ((spot.flags & Spot::kInCover) != 0) inCover.push_back(spot);
    }
  }
  std::ranges::sort(inCover, {}, &Spot::id);
  for (Ways::Node index = 0; index < areas.size(); ++index) {
    areas[index].encounters = plainEncounters(space, network, AreaIndex(index), inCover);
    areas[index].approaches = plainApproaches(space, network, index, ways, goals);
  }
}

}  // namespace nodescope::testing
