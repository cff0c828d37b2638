#include "core/systems/navmesh/analysis/analysis.h"

#include "core/base/io/parallel.h"
#include "core/systems/navmesh/analysis/approaches.h"
#include "core/systems/navmesh/analysis/box_tree.h"
#include "core/systems/navmesh/analysis/crossings.h"
#include "core/systems/navmesh/analysis/snipers.h"

namespace nodescope::navmesh {
namespace {

/// Looks round from one spot: sets its sniper flag, and returns where it comes into view if it is in cover.
std::vector<Glimpse> lookRound(const Space& space, const Mesh& mesh, const BoxTree& lineEnds,
                               std::span<const Crossings> crossings, Spot& spot, const Progress& progress) {
  const bool inCover = (spot.flags & Spot::kInCover) != 0;
  Lookout lookout(space, raised(spot.position, kHalfHeight));
  std::vector<bool> inSight(mesh.areas.size());
  std::vector<Glimpse> glimpses;
  bool ideal = false;
  constexpr float kAnyRange = std::numeric_limits<float>::infinity();
  lineEnds.forEachInSight(lookout, kAnyRange, [&](std::size_t area) {
    progress.checkCancelled();
    inSight[area] = true;
    if (inCover) crossings[area].watch(space, lookout, false, glimpses);
    ideal = ideal || makesIdeal(space, mesh.areas[area], lookout);
    if (!ideal) return kAnyRange;
    return inCover ? kEncounterRange : 0;
  });
  for (std::size_t area = 0; inCover && area < inSight.size(); ++area) {
    if (!inSight[area] && crossings[area].anyBuried()) crossings[area].watch(space, lookout, true, glimpses);
  }
  spot.flags |= ideal ? Spot::kIdealSniper : sniperFlagOf(space, mesh, lookout, inSight);
  return glimpses;
}

void addSnipersAndEncounters(const Space& space, Network& network, const Progress& progress) {
  std::vector<Area>& areas = network.mesh.areas;
  std::vector<Crossings> crossings(areas.size());
  // For each area, a box round all that a line from a hiding spot may end at.
  std::vector<Bounds> lineEnds(areas.size());
  parallelFor(areas.size(), progress, "Ways across areas", [&](std::size_t index) {
    crossings[index] = Crossings(space, network, AreaIndex(index));
    lineEnds[index] = boundsOfSniperTargets(space, areas[index]);
    lineEnds[index].add(crossings[index].bounds());
  });
  const BoxTree tree(lineEnds);
  std::vector<Spot*> spots;
  for (Area& area : areas) {
    for (Spot& spot : area.spots) spots.push_back(&spot);
  }
  std::vector<std::vector<Glimpse>> glimpses(spots.size());
  parallelFor(spots.size(), progress, "Encounters", [&](std::size_t index) {
    glimpses[index] = lookRound(space, network.mesh, tree, crossings, *spots[index], progress);
  });
  for (std::size_t index = 0; index < spots.size(); ++index) {
    for (const Glimpse& glimpse : glimpses[index]) crossings[glimpse.area.index()].add(glimpse, spots[index]->id);
  }
  for (std::size_t index = 0; index < areas.size(); ++index) areas[index].encounters = crossings[index].encounters();
}

}  // namespace

void analyse(const Space& space, Network& network, Recording& recording, const Progress& progress) {
  const std::vector<Area>& areas = network.mesh.areas;
  addSnipersAndEncounters(space, network, progress);
  for (std::size_t index = 0; index < areas.size(); ++index) {
    for (std::size_t place = 0; place < areas[index].spots.size(); ++place) {
      if ((areas[index].spots[place].flags & Spot::kSniper) != 0) recording.add(Event::Kind::Sniper, index, place);
    }
  }
  addApproaches(space, network, progress);
  for (std::size_t index = 0; index < areas.size(); ++index) {
    if (!areas[index].encounters.empty()) recording.add(Event::Kind::Encounters, index);
  }
  for (std::size_t index = 0; index < areas.size(); ++index) {
    if (!areas[index].approaches.empty()) recording.add(Event::Kind::Approaches, index);
  }
}

}  // namespace nodescope::navmesh
