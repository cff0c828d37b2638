#include "core/systems/navmesh/editing/places.h"

#include <algorithm>

#include "core/base/graph/breadth_first.h"
#include "core/base/io/error.h"
#include "core/base/io/text.h"

namespace nodescope::navmesh {
namespace {

constexpr std::size_t kLongestPlaceName = 255;
constexpr std::size_t kMostPlaces = 0xFFFF;

/// A new name goes last: one that the game does not know shifts those after it.
std::uint16_t numberOfPlace(Mesh& mesh, std::string_view name) {
  if (name.empty()) return 0;
  const auto found = std::ranges::find_if(mesh.places, [&](const std::string& each) {
    return equalsIgnoringCase(displayText(each.substr(0, each.find('\0'))), displayText(name));
  });
  const auto index = static_cast<std::size_t>(found - mesh.places.begin());
  if (index >= kMostPlaces) refuse("the mesh has no room for another place name");
  if (found == mesh.places.end()) mesh.places.push_back(std::string(name) + '\0');
  return static_cast<std::uint16_t>(index + 1);
}

std::string_view placeUnder(const Network& network, const Area& area) {
  const AreaIndex under = network.areaNear(area.centre(), 2 * kGrid);
  return under ? network.mesh.placeOf(network.area(under)) : std::string_view();
}

}  // namespace

void namePlace(Mesh& mesh, std::span<const AreaId> ids, std::string_view name) {
  if (name.size() > kLongestPlaceName || displayText(name) != name)
    refuse("a place's name has at most 255 characters, and no control characters");
  const std::uint16_t place = numberOfPlace(mesh, name);
  for (Area& area : mesh.areas) {
    if (std::ranges::count(ids, area.id) > 0) area.place = place;
  }
}

std::vector<AreaId> areasOfSamePlace(const Network& network, AreaIndex start) {
  BreadthFirst search(network.size());
  std::vector<AreaId> ids;
  for (const std::uint32_t found : search.spread(start.index(), [&](std::uint32_t area, const auto&reach) {
         for (const Link& link : network.linksOf(AreaIndex(area))) {
           if (network.area(link.to).place == network.area(start).place) reach(link.to.index());
         }
       }))
    ids.push_back(network.mesh.areas[found].id);
  return ids;
}

void carryPlaces(const Network& from, const Network* earlier, Mesh& onto) {
  if (from.mesh.places.empty() && earlier == nullptr) return;
  // In their old order, so that names which the game may not know stay last.
  for (const std::string& name : from.mesh.places) numberOfPlace(onto, name.substr(0, name.find('\0')));
  for (Area& area : onto.areas) {
    const std::string_view name = placeUnder(from, area);
    if (name != (earlier != nullptr ? placeUnder(*earlier, area) : "")) area.place = numberOfPlace(onto, name);
  }
  dropUnusedPlaces(onto);
}

void dropUnusedPlaces(Mesh& mesh) {
  std::vector<std::uint16_t> numbers(mesh.places.size() + 1);
  for (Area& area : mesh.areas) {
    if (area.place > mesh.places.size()) area.place = 0;
    numbers[area.place] = 1;
  }
  mesh.hasUnnamedAreas = static_cast<std::uint8_t>(std::exchange(numbers[0], 0));
  std::vector<std::string> used;
  for (std::size_t old = 1; old < numbers.size(); ++old) {
    if (numbers[old] == 0) continue;
    used.push_back(std::move(mesh.places[old - 1]));
    numbers[old] = static_cast<std::uint16_t>(used.size());
  }
  mesh.places = std::move(used);
  for (Area& area : mesh.areas) area.place = numbers[area.place];
}

std::span<const std::string_view> usualPlaceNames() {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"BombsiteA", "BombsiteB", "CTSpawn", "TSpawn", "Hostages", "HostageRescueZone",
                                       "Middle", "House", "Bridge", "Tunnel", "Stairs", "Roof", "Outside", "Inside"});
  return kNames;
}

}  // namespace nodescope::navmesh
