#include "core/systems/navmesh/checks/checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/systems/navmesh/view/inspection.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

void checkLadders(const View& view, std::vector<Finding>& findings) {
  for (std::uint32_t index = 0; index < view.mesh().ladders.size(); ++index) {
    const Ladder& ladder = view.mesh().ladders[index];
    const auto exists = [&](AreaId id) { return static_cast<bool>(view.network->withId(id)); };
    const AreaIndex bottom = view.network->withId(ladder.bottomArea);
    // The game takes the nearest area for the bottom, however far that is.
    const bool hasBottom =
        bottom && planDistance(view.area(bottom).nearestTo(ladder.bottom), ladder.bottom) <= 4 * kGrid;
    const bool hasTop = std::ranges::any_of(ladder.topAreas, exists);
    if (hasBottom && hasTop) continue;
    const Item item{ItemKind::Ladder, index};
    findings.push_back({"ladder-loose", Severity::Warning,
                        fmt::format("Ladder {} has no area at {}.", index,
                                    hasTop      ? "its bottom"
                                    : hasBottom ? "its top"
                                                : "either end"),
                        "Bots cannot use it.", "Leave room to stand at both ends, and add a seed there.",
                        hasTop ? ladder.bottom : ladder.top, item, view.boundsOf(item)});
    drawLadder(view, ladder, findings.back().overlay);
  }
}

}  // namespace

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

std::vector<Finding> runChecks(const View& view) {
  std::vector<Finding> all;
  checkConnectivity(view, all);
  checkLadders(view, all);
  if (view.space) checkAgainstMap(view, all);
  return rankAndFold(std::move(all));
}

}  // namespace nodescope::navmesh
