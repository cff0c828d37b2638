#include "core/systems/navmesh/checks/checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {

Finding aboutAreas(Finding finding, const View& view, std::span<const AreaIndex> areas) {
  finding.item = areaItem(areas.front());
  finding.position = view.area(areas.front()).centre();
  for (const AreaIndex index : areas) {
    const Area& area = view.area(index);
    finding.bounds.add(area.bounds());
    finding.weight += area.size().x * area.size().y;
    drawQuad(finding.overlay, area, {finding.severity == Severity::Note ? colours::kWarning : colours::kBad});
  }
  return finding;
}

std::string blameKeyOf(const View& view, Item item) {
  const std::string_view kind = item.kind == ItemKind::Link   ? "connection"
                                : item.kind == ItemKind::Area ? "area"
                                                              : "ladder";
  return ItemKey{std::string(kind), {}, view.boundsOf(item).centre()}.text();
}

void blameItsItem(const View& view, Finding& finding) {
  finding.blame = {blameKeyOf(view, finding.item), finding.message, finding.item, finding.position, true};
}

void blameOn(const Finding& root, Finding& effect) {
  effect.blame = root.blame;
  effect.blame.isRoot = false;
  effect.advice = root.advice;
}

Item connectionItem(const View& view, AreaIndex from, AreaIndex to) {
  const auto found = std::ranges::find_if(
      view.links, [&](const View::LinkRef& each) { return each.from == from && each.link->to == to; });
  return found == view.links.end() ? Item()
                                   : Item{ItemKind::Link, static_cast<std::uint32_t>(found - view.links.begin())};
}

std::vector<Finding> checkWithoutBots(const View& view, const Progress& progress) {
  std::vector<Finding> all;
  const std::vector<LadderFault> ladders = findLadderFaults(view);
  checkConnectivity(view, ladders, all);
  for (const LadderFault& ladder : ladders) all.push_back(ladder.finding);
  if (!view.space) return all;
  progress.checkCancelled();
  checkTeams(view, ladders, all);
  checkAgainstMap(view, all);
  checkInsides(view, progress, all);
  return all;
}

std::vector<Finding> runChecks(const View& view, const Progress& progress) {
  return rankAndFold(checkWithBots(view, checkWithoutBots(view, progress), progress).findings);
}

}  // namespace nodescope::navmesh
