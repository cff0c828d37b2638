#include <fmt/format.h>

#include <algorithm>

#include "core/base/graph/breadth_first.h"
#include "core/base/graph/strong_components.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/systems/navmesh/checks/checks.h"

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
    findings.push_back(
        aboutAreas({"mesh-bad-id", Severity::Error, fmt::format("Area {} {}.", area.id, fault),
                    "The game may refuse the file as corrupt.", "Use \"Mend ids\" in the mesh tools (F4)."},
                   view, {&index, 1}));
  }
}

void checkShapes(const View& view, std::vector<Finding>& findings) {
  for (AreaIndex index(0); index.index() < view.network->size(); ++index.value) {
    const Area& area = view.area(index);
    if (!area.isDegenerate()) continue;
    const std::string message =
        fmt::format("Area {} is degenerate: it measures {:g} by {:g}.", area.id, area.size().x, area.size().y);
    findings.push_back(aboutAreas({"area-degenerate", Severity::Warning, message,
                                   "The game complains on loading, and no bot is ever found to be in it.",
                                   "Delete it, or move its sides, with the mesh tools (F4)."},
                                  view, {&index, 1}));
    findings.back().weight = 0;
    blameItsItem(view, findings.back());
  }
}

/// A GoldSrc file has no ladders, so without its map any two floors near and above each other may be joined.
class UnknownLadders {
 public:
  explicit UnknownLadders(const View& view) : view_(view) {
    if (!view.space && !view.mesh().isSource())
      grid_ = gridOf(view.mesh().areas, [](const Area& area) { return area.bounds(); });
  }

  /// The group is sorted.
  bool mayLeadOutOf(const Group& group) const {
    // The game looks this far from a ladder for the areas at its ends.
    constexpr Vec3 kAround{8 * kGrid, 8 * kGrid, 2 * limits::kCoordinate};
    return grid_ && std::ranges::any_of(group, [&](AreaIndex own) {
             const Area& area = view_.area(own);
             bool found = false;
             grid_->touching({area.bounds().low - kAround, area.bounds().high + kAround}, [&](std::uint32_t other) {
               if (found || std::ranges::binary_search(group, AreaIndex(other))) return;
               const Vec3 there = view_.area(AreaIndex(other)).nearestTo(area.centre());
               found = std::abs(there.z - area.heightAt(there)) > kStep;
             });
             return found;
           });
  }

 private:
  const View& view_;
  std::optional<BoxGrid> grid_;
};

/// If one of them would lead out of the sorted group.
void blameBrokenLadder(std::span<const LadderFault> ladders, const Group& group, Finding& finding) {
  const auto found = std::ranges::find_if(ladders, [&](const LadderFault& each) {
    return each.foot && each.head &&
           std::ranges::binary_search(group, each.foot) != std::ranges::binary_search(group, each.head);
  });
  if (found != ladders.end()) blameOn(found->finding, finding);
}

}  // namespace

void checkConnectivity(const View& view, std::span<const LadderFault> ladders, std::vector<Finding>& findings) {
  checkIds(view, findings);
  checkShapes(view, findings);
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

  const UnknownLadders unknown(view);
  for (std::size_t index = 1; index < islands.size(); ++index) {
    if (unknown.mayLeadOutOf(islands[index])) continue;
    findings.push_back(aboutAreas(
        {"mesh-island", islands[index].size() > 2 ? Severity::Warning : Severity::Note,
         nameOfGroup(view, islands[index]) + " is not joined to the rest of the mesh.", "No route leads there or away.",
         "If players go there, connect it with the mesh tools (F4), or open a way in the map."},
        view, islands[index]));
    blameBrokenLadder(ladders, islands[index], findings.back());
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
    if (crossesBorder(forward) || (!alone && !crossesBorder(backward)) || unknown.mayLeadOutOf(group)) continue;
    findings.push_back(
        aboutAreas({"mesh-no-way-out", crossesBorder(backward) ? Severity::Warning : Severity::Note,
                    nameOfGroup(view, group) + " has no way out.", "A bot that gets there stays there.",
                    "If players can leave, connect it with the mesh tools (F4). If not, add steps or a ladder."},
                   view, group));
    blameBrokenLadder(ladders, group, findings.back());
  }
}

}  // namespace nodescope::navmesh
