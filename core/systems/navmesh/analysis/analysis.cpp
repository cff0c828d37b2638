#include "core/systems/navmesh/analysis/analysis.h"

#include "core/base/io/inner_progress.h"
#include "core/base/io/parallel.h"
#include "core/systems/navmesh/analysis/approaches.h"
#include "core/systems/navmesh/analysis/box_tree.h"
#include "core/systems/navmesh/analysis/encounters.h"
#include "core/systems/navmesh/analysis/snipers.h"

namespace nodescope::navmesh {
namespace {

/// For each area, a box round all that a line from a hiding spot may end at.
std::vector<Bounds> lineEndsOf(const Space& space, const Network& network, const Progress& progress) {
  std::vector<Bounds> boxes;
  for (AreaIndex index(0); index.index() < network.size(); ++index.value) {
    progress.checkCancelled();
    boxes.push_back(boundsOfSniperTargets(space, network.area(index)));
    boxes.back().add(boundsOfEncounters(network, index));
  }
  return boxes;
}

}  // namespace

void analyse(const Space& space, Network& network, Recording& recording, const Progress& progress) {
  std::vector<Area>& areas = network.mesh.areas;
  const BoxTree lineEnds(lineEndsOf(space, network, progress));
  std::vector<std::vector<Lookout>> lookoutsByArea(areas.size());
  parallelFor(areas.size(), progress, "Sniper spots", [&](std::size_t index) {
    for (Spot& spot : areas[index].spots) {
      const Vec3 eye = raised(spot.position, kHalfHeight);
      Lookout lookout{spot.id, eye, lineEnds.hiddenFrom(space.walls(), eye)};
      spot.flags |= sniperFlagOf(space, network.mesh, lookout);
      if ((spot.flags & Spot::kInCover) != 0) lookoutsByArea[index].push_back(std::move(lookout));
    }
  });
  std::vector<Lookout> inCover;
  for (std::size_t index = 0; index < areas.size(); ++index) {
    std::ranges::move(lookoutsByArea[index], std::back_inserter(inCover));
    for (std::size_t place = 0; place < areas[index].spots.size(); ++place) {
      if ((areas[index].spots[place].flags & Spot::kSniper) != 0) recording.add(Event::Kind::Sniper, index, place);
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
