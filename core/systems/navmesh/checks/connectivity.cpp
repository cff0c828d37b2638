#include <fmt/format.h>

#include <algorithm>

#include "core/base/graph/breadth_first.h"
#include "core/base/graph/strong_components.h"
#include "core/base/io/text.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/landmarks.h"

namespace nodescope::navmesh {
namespace {

using Group = std::vector<AreaIndex>;
using Neighbours = std::vector<Group>;

Group spreadFrom(AreaIndex start, const Neighbours& neighbours, BreadthFirst& search) {
  const auto found = search.spread(start.index(), [&](std::uint32_t area, const auto& reach) {
    for (const AreaIndex next : neighbours[area]) reach(next.index());
  });
  return Group(found.begin(), found.end());
}

void sortLargestFirst(std::vector<Group>& groups) {
  std::ranges::stable_sort(groups, std::greater{}, &Group::size);
  for (Group& group : groups) std::ranges::sort(group);
}

std::string nameOfGroup(const View& view, const Group& group) {
  const std::string first = fmt::format("Area {}", view.area(group.front()).id);
  return group.size() == 1 ? first : fmt::format("{}, with {} more,", first, group.size() - 1);
}

void checkIds(const View& view, std::vector<Finding>& findings) {
  for (AreaIndex index(0); index.index() < view.network->size(); ++index.value) {
    const Area& area = view.area(index);
    std::string fault = view.network->withId(area.id) == index ? "" : "has an id that is 0 or another area's";
    for (const auto& side : area.connections) {
      for (const AreaId id : side) {
        if (!view.network->withId(id)) fault = fmt::format("connects to area {}, which does not exist", id);
      }
    }
    if (fault.empty()) continue;
    findings.push_back(aboutAreas({"mesh-bad-id", Severity::Error, fmt::format("Area {} {}.", area.id, fault),
                                   "The game may refuse the file as corrupt.", "Generate the mesh again."},
                                  view, {&index, 1}));
  }
}

void checkObjectives(const View& view, const Neighbours& forward, std::vector<Finding>& findings) {
  const std::vector<Landmark> landmarks = findLandmarks(*view.space);
  const auto areaOf = [&](const Landmark& landmark) {
    const auto floor = floorOf(landmark, *view.network);
    return floor ? view.network->grid().under(*floor) : AreaIndex();
  };
  BreadthFirst search(forward.size());
  for (const Landmark& spawn : landmarks) {
    if (const AreaIndex area = spawn.isSpawn() ? areaOf(spawn) : AreaIndex()) spreadFrom(area, forward, search);
  }
  if (search.order().empty()) return;
  for (const Landmark& objective : landmarks) {
    const AreaIndex area = objective.isSpawn() ? AreaIndex() : areaOf(objective);
    if (!area || search.reached(area.index())) continue;
    findings.push_back(aboutAreas({"objective-unreachable", Severity::Error,
                                   fmt::format("No route leads from any spawn point to {}.",
                                               view.space->level().entity(objective.entity).describe()),
                                   "Bots never get there.", "Open a way that needs no lift, teleporter or long jump."},
                                  view, {&area, 1}));
  }
}

}  // namespace

void checkConnectivity(const View& view, std::vector<Finding>& findings) {
  checkIds(view, findings);
  const std::size_t count = view.network->size();
  Neighbours forward(count);
  Neighbours backward(count);
  Neighbours either(count);
  for (AreaIndex from(0); from.index() < count; ++from.value) {
    for (const Link& link : view.network->linksOf(from)) {
      forward[from.index()].push_back(link.to);
      backward[link.to.index()].push_back(from);
      either[from.index()].push_back(link.to);
      either[link.to.index()].push_back(from);
    }
  }
  std::vector<Group> cycles = strongComponents<AreaIndex>(
      count, [&](std::size_t area) { return std::span(forward[area]); }, &AreaIndex::value);
  // Of groups of one size, one that leads to the others counts as the main part.
  std::ranges::reverse(cycles);
  std::vector<Group> islands;
  BreadthFirst search(count);
  for (const Group& cycle : cycles) {
    if (!search.reached(cycle.front().index())) islands.push_back(spreadFrom(cycle.front(), either, search));
  }
  sortLargestFirst(cycles);
  sortLargestFirst(islands);

  for (std::size_t index = 1; index < islands.size(); ++index) {
    findings.push_back(
        aboutAreas({"mesh-island", islands[index].size() > 2 ? Severity::Warning : Severity::Note,
                    nameOfGroup(view, islands[index]) + " is not joined to the rest of the mesh.",
                    "No route leads there or away.", "If players go there, open a way that bots can walk or climb."},
                   view, islands[index]));
  }
  for (std::size_t index = 1; index < cycles.size(); ++index) {
    const Group& group = cycles[index];
    const auto crossesBorder = [&](const Neighbours& neighbours) {
      return std::ranges::any_of(group, [&](AreaIndex area) {
        return !std::ranges::all_of(neighbours[area.index()],
                                    [&](AreaIndex next) { return std::ranges::binary_search(group, next); });
      });
    };
    const bool alone = forward[group.front().index()].empty();
    if (crossesBorder(forward) || (!alone && !crossesBorder(backward))) continue;
    findings.push_back(aboutAreas({"mesh-no-way-out", crossesBorder(backward) ? Severity::Warning : Severity::Note,
                                   nameOfGroup(view, group) + " has no way out.", "A bot that gets there stays there.",
                                   "Add steps or a ladder, or keep players out."},
                                  view, group));
  }
  if (view.space) checkObjectives(view, forward, findings);
}

}  // namespace nodescope::navmesh
