#include "core/systems/sectors/builder.h"

#include "core/systems/sectors/build/steps.h"
#include "core/systems/sectors/links/finders.h"
#include "core/systems/sectors/reach/survey.h"

namespace nodescope::sectors {
namespace {

void makeSectors(SectorMap& map, Adjacency& adjacency, const MergeRules& rules, const Progress& progress) {
  mergeSectors(map, adjacency, rules, progress);
  map.surfaceGrid = gridOf(map.surfaces, [](const Surface& each) { return boundsAround(each.outline).grown(kWeld); });
  progress.report("Finding links", 0);
  addPortalsAndWalls(map, adjacency);
}

/// The special links are those of the whole ground. Looked for again they would lie elsewhere, and change the routes.
void carryOver(std::vector<Link> links, SectorMap& map) {
  for (Link& link : links) {
    const std::optional<Spot> start = map.groundAt(link.start, kWeld, kWeld);
    const std::optional<Spot> end = map.groundAt(link.end, kWeld, kWeld);
    if (!start || !end) continue;
    link.from = start->sector;
    link.to = end->sector;
    map.links.push_back(std::move(link));
  }
}

SectorMap reachablePartOf(SectorMap whole, Adjacency& adjacency, const Progress& progress) {
  progress.report("Finding what can be reached", 0);
  Survey survey = surveyReach(whole);
  SectorMap map{std::move(whole.arrangement), whole.settings, std::move(whole.collider), std::move(whole.surfaces),
                std::move(whole.unfit)};
  map.patches = std::move(whole.patches);
  dropSurfaces(survey.dropped, map, adjacency);
  makeSectors(map, adjacency, {.split = map.settings.split, .acrossSteps = true, .regroup = true}, progress);
  carryOver(std::move(survey.links), map);
  addHints(map);
  return map;
}

}  // namespace

SectorMap buildSectors(Arrangement arrangement, const Settings& settings, const Progress& progress) {
  SectorMap map{std::move(arrangement), settings};
  map.collider = Collider(map.arrangement.assemble());
  findSurfaces(map, progress);
  progress.report("Finding shared edges", 0);
  Adjacency adjacency = findAdjacency(map);
  reviewSurfaces(map, adjacency);
  makeSectors(map, adjacency, {.split = settings.split && !settings.reachable}, progress);
  addElevators(map);
  addLadders(map);
  addLedgeLinks(map);
  addHints(map);
  if (settings.reachable) map = reachablePartOf(std::move(map), adjacency, progress);
  applyLinkEdits(map);
  return map;
}

}  // namespace nodescope::sectors
