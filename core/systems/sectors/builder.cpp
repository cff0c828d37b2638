#include "core/systems/sectors/builder.h"

#include "core/systems/sectors/build/steps.h"
#include "core/systems/sectors/links/finders.h"

namespace nodescope::sectors {

SectorMap buildSectors(Arrangement arrangement, const Settings& settings, const Progress& progress) {
  SectorMap map{std::move(arrangement), settings};
  map.collider = Collider(map.arrangement.assemble());
  findSurfaces(map, progress);
  progress.report("Finding shared edges", 0);
  Adjacency adjacency = findAdjacency(map);
  reviewSurfaces(map, adjacency);
  mergeSectors(map, adjacency, progress);
  map.surfaceGrid = gridOf(map.surfaces, [](const Surface& each) { return boundsAround(each.outline).grown(kWeld); });
  progress.report("Finding links", 0);
  addPortalsAndWalls(map, adjacency);
  addElevators(map);
  addLadders(map);
  addLedgeLinks(map);
  addHints(map);
  applyLinkEdits(map);
  return map;
}

}  // namespace nodescope::sectors
