#include "core/systems/navmesh/editing/upkeep.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <unordered_set>

#include "core/base/io/error.h"

namespace nodescope::navmesh {
namespace {

using Ids = std::unordered_set<std::uint32_t>;

constexpr std::size_t kMostSpotsInArea = 255;

Ids areaIdsOf(const Mesh& mesh) {
  Ids ids;
  for (const Area& area : mesh.areas) ids.insert(area.id);
  return ids;
}

void dropStaleAnalysis(Area& area, const Ids& areas, const Ids& spots) {
  std::erase_if(area.encounters, [&](const Encounter& each) {
    return std::ranges::count(area.connections[each.fromSide], each.from) == 0 ||
           std::ranges::count(area.connections[each.toSide], each.to) == 0;
  });
  for (Encounter& encounter : area.encounters)
    std::erase_if(encounter.sightings, [&](const Encounter::Sighting& each) { return !spots.contains(each.spot); });
  std::erase_if(area.approaches, [&](const Approach& each) {
    return std::ranges::any_of(std::array{each.here, each.previous, each.next},
                               [&](AreaId id) { return id != 0 && !areas.contains(id); });
  });
}

/// An area's own entries decide, so the inherited ones come after them.
void inheritVisibility(SourceFields& heir, const SourceFields& from) {
  Ids own;
  for (const SourceFields::Seen& seen : heir.seen) own.insert(seen.area);
  std::ranges::copy_if(from.seen, std::back_inserter(heir.seen),
                       [&](const SourceFields::Seen& seen) { return !own.contains(seen.area); });
  std::erase_if(heir.seen, [](const SourceFields::Seen& seen) { return seen.how == 0; });
  heir.seesAs = 0;
}

}  // namespace

Area& areaWithId(Mesh& mesh, AreaId id) {
  const auto found = std::ranges::find(mesh.areas, id, &Area::id);
  if (found == mesh.areas.end()) refuse(fmt::format("there is no area {}", id));
  return *found;
}

AreaId nextAreaId(const Mesh& mesh) {
  AreaId highest = 0;
  for (const Area& area : mesh.areas) highest = std::max(highest, area.id);
  if (highest >= static_cast<AreaId>(std::numeric_limits<int>::max())) refuse("the mesh has used up its area ids");
  return highest + 1;
}

void mendIds(Mesh& mesh) {
  Ids taken{0};
  for (Area& area : mesh.areas) {
    if (!taken.insert(area.id).second) area.id = nextAreaId(mesh);
  }
}

bool dropLooseConnections(Mesh& mesh) {
  const Ids areas = areaIdsOf(mesh);
  std::size_t dropped = 0;
  for (Area& area : mesh.areas) {
    for (std::vector<AreaId>& side : area.connections)
      dropped += std::erase_if(side, [&](AreaId id) { return !areas.contains(id); });
  }
  return dropped > 0;
}

void dropLooseEnds(Mesh& mesh) {
  dropLooseConnections(mesh);
  const Ids areas = areaIdsOf(mesh);
  Ids spots;
  Ids ladders;
  for (const Area& area : mesh.areas) {
    for (const Spot& spot : area.spots) spots.insert(spot.id);
  }
  const auto clearIfGone = [&](AreaId& id) { id = areas.contains(id) ? id : 0; };
  for (Ladder& ladder : mesh.ladders) {
    ladders.insert(ladder.id);
    clearIfGone(ladder.bottomArea);
    std::ranges::for_each(ladder.topAreas, clearIfGone);
  }
  for (Area& area : mesh.areas) {
    dropStaleAnalysis(area, areas, spots);
    for (auto& list : area.source.ladders) std::erase_if(list, [&](std::uint32_t id) { return !ladders.contains(id); });
    std::erase_if(area.source.seen, [&](const SourceFields::Seen& seen) { return !areas.contains(seen.area); });
    clearIfGone(area.source.seesAs);
  }
}

void removeAreas(Mesh& mesh, std::span<const AreaId> ids) {
  const Ids going(ids.begin(), ids.end());
  std::unordered_map<AreaId, const Area*> gone;
  std::vector<Spot> spots;
  for (const Area& area : mesh.areas) {
    if (!going.contains(area.id)) continue;
    gone[area.id] = &area;
    spots.insert(spots.end(), area.spots.begin(), area.spots.end());
  }
  for (Area& area : mesh.areas) {
    const auto donor = gone.find(area.source.seesAs);
    if (donor != gone.end() && !going.contains(area.id)) inheritVisibility(area.source, donor->second->source);
  }
  std::erase_if(mesh.areas, [&](const Area& area) { return going.contains(area.id); });
  settleSpots(mesh, spots);
}

void shareVisibility(Mesh& mesh, AreaId old, AreaId fresh) {
  for (Area& area : mesh.areas) {
    std::vector<SourceFields::Seen>& seen = area.source.seen;
    const auto entry = std::ranges::find(seen, old, &SourceFields::Seen::area);
    if (entry == seen.end()) continue;
    const std::uint8_t how = entry->how;
    const auto own = std::ranges::find(seen, fresh, &SourceFields::Seen::area);
    if (own == seen.end()) {
      seen.push_back({fresh, how});
    } else if (own->how == 0) {
      own->how = how;
    }
  }
}

void settleSpots(Mesh& mesh, std::span<const Spot> spots) {
  if (spots.empty()) return;
  const QuadGrid grid({mesh.areas.begin(), mesh.areas.end()});
  for (const Spot& spot : spots) {
    const AreaIndex under = grid.under(raised(spot.position, kStep), 2 * kStep);
    if (under && mesh.areas[under.index()].spots.size() < kMostSpotsInArea)
      mesh.areas[under.index()].spots.push_back(spot);
  }
}

}  // namespace nodescope::navmesh
