
#include "core/base/graph/disjoint_sets.h"
#include "core/systems/sectors/build/steps.h"

namespace nodescope::sectors {
namespace {

/// Twice an island's area over the length of its rim: a strip's width, or half a square's.
constexpr double kNarrowest = 10;

/// For each surface, one surface that stands for all that the chosen contacts join it to.
template <class Joins>
std::vector<SurfaceIndex> groupsOf(const SectorMap& map, const Adjacency& adjacency, const Joins& joins) {
  DisjointSets groups(map.surfaces.size());
  for (const Contact& contact : adjacency.contacts) {
    if (joins(contact)) groups.join(contact.a, contact.b);
  }
  return std::move(groups).leaders();
}

void walkOverKerbs(SectorMap& map, const Adjacency& adjacency) {
  const auto steep = [&](SurfaceIndex index) { return map.surfaces[index].ground.footing == Footing::Climb; };
  const auto group = groupsOf(map, adjacency, [&](const Contact& each) { return steep(each.a) && steep(each.b); });
  std::vector<Bounds> boxes(group.size());
  for (SurfaceIndex index = 0; index < group.size(); ++index) {
    if (steep(index)) boxes[group[index]].add(boundsAround(map.surfaces[index].outline));
  }
  for (SurfaceIndex index = 0; index < group.size(); ++index) {
    if (steep(index) && boxes[group[index]].size().z <= map.settings.step + kWeld)
      map.surfaces[index].ground.footing = Footing::Walk;
  }
}

/// Strips of low or steep ground along a wall, such as under a trim, lead nowhere and hold nobody.
Dropped findFringes(const SectorMap& map, const Adjacency& adjacency) {
  const auto footingOf = [&](SurfaceIndex index) { return map.surfaces[index].ground.footing; };
  const auto group =
      groupsOf(map, adjacency, [&](const Contact& each) { return footingOf(each.a) == footingOf(each.b); });
  struct Measures {
    double area = 0;
    double rim = 0;
    double open = 0;
  };
  std::vector<Measures> measures(group.size());
  for (SurfaceIndex index = 0; index < group.size(); ++index)
    measures[group[index]].area += planArea(map.surfaces[index].outline);
  for (const Rim& rim : adjacency.rims) measures[group[rim.patch]].rim += planDistance(rim.start, rim.end);
  for (const Contact& contact : adjacency.contacts) {
    if (group[contact.a] == group[contact.b]) continue;
    for (const SurfaceIndex side : {contact.a, contact.b})
      measures[group[side]].open += planDistance(contact.portal.left, contact.portal.right);
  }
  Dropped fringes(group.size());
  for (SurfaceIndex index = 0; index < group.size(); ++index) {
    const Measures& own = measures[group[index]];
    if (footingOf(index) != Footing::Walk && own.rim >= 0.8 * own.open &&
        2 * own.area < kNarrowest * (own.rim + own.open))
      fringes[index] = Unfit::Why::Narrow;
  }
  return fringes;
}

Dropped findNarrowIslands(const SectorMap& map, const Adjacency& adjacency) {
  const auto group = groupsOf(map, adjacency, [](const Contact&) { return true; });
  std::vector<double> spare(group.size());
  for (SurfaceIndex index = 0; index < group.size(); ++index)
    spare[group[index]] += 2 * planArea(map.surfaces[index].outline);
  for (const Rim& rim : adjacency.rims) spare[group[rim.patch]] -= kNarrowest * planDistance(rim.start, rim.end);
  Dropped narrow(group.size());
  for (SurfaceIndex index = 0; index < group.size(); ++index) {
    if (spare[group[index]] < 0) narrow[index] = Unfit::Why::Narrow;
  }
  return narrow;
}

}  // namespace

void dropSurfaces(const Dropped& dropped, SectorMap& map, Adjacency& adjacency) {
  std::vector<SurfaceIndex> renumbered(dropped.size());
  std::vector<Surface> surfaces;
  std::vector<Patch> patches;
  for (SurfaceIndex index = 0; index < dropped.size(); ++index) {
    const auto next = static_cast<SurfaceIndex>(surfaces.size());
    renumbered[index] = next;
    if (dropped[index]) {
      map.unfit.push_back({std::move(map.surfaces[index].outline), *dropped[index]});
    } else {
      surfaces.push_back(std::move(map.surfaces[index]));
      patches.push_back({std::move(map.patches[index].outline), next, next, next});
    }
  }
  map.surfaces = std::move(surfaces);
  map.patches = std::move(patches);
  for (const Contact& contact : adjacency.contacts) {
    const Portal& portal = contact.portal;
    if (dropped[contact.b]) adjacency.rims.push_back({portal.right, portal.left, contact.a});
    if (dropped[contact.a])
      adjacency.rims.push_back({portal.left + portal.acrossLeft, portal.right + portal.acrossRight, contact.b});
  }
  std::erase_if(adjacency.contacts, [&](const Contact& contact) { return dropped[contact.a] || dropped[contact.b]; });
  std::erase_if(adjacency.rims, [&](const Rim& rim) { return dropped[rim.patch]; });
  for (Contact& contact : adjacency.contacts) {
    contact.a = renumbered[contact.a];
    contact.b = renumbered[contact.b];
  }
  for (Rim& rim : adjacency.rims) rim.patch = renumbered[rim.patch];
}

void reviewSurfaces(SectorMap& map, Adjacency& adjacency) {
  walkOverKerbs(map, adjacency);
  dropSurfaces(findFringes(map, adjacency), map, adjacency);
  dropSurfaces(findNarrowIslands(map, adjacency), map, adjacency);
}

}  // namespace nodescope::sectors
